<script setup lang="ts">
import { computed } from 'vue'
import { presetRules, rulesFor } from '@shared/presets'
import type { TableView } from '@shared/table'
import { t } from '../../i18n'
import { useDialogs } from '../../stores/dialogs'
import { useVisit } from '../../stores/visit'
import { presetName, presetChoices, rulesSummary } from '../../words/rules'
import AppIcon from '../ui/AppIcon.vue'
import ChoiceGroup from '../ui/ChoiceGroup.vue'

const props = defineProps<{ table: TableView }>()

const visit = useVisit()
const dialogs = useDialogs()
const dealtBy = computed(() => rulesFor(props.table.rules, props.table.seats.length))
</script>

<template>
  <ChoiceGroup
    v-if="table.you.owner"
    bare
    :label="t('rules.set')"
    :options="presetChoices()"
    :model-value="table.rules.preset"
    @update:model-value="visit.ask({ type: 'setRules', rules: presetRules($event) })"
  />
  <h3 v-else>{{ presetName(table.rules.preset) }}</h3>
  <ul class="summary">
    <li v-for="line in rulesSummary(dealtBy)" :key="line">{{ line }}</li>
  </ul>
  <p v-if="dealtBy.tableCards !== table.rules.tableCards" class="fault">
    {{
      t('lobby.crowded', {
        players: table.seats.length,
        cards: dealtBy.tableCards,
        usual: table.rules.tableCards,
      })
    }}
  </p>
  <button type="button" class="button" @click="dialogs.show('rules')">
    <AppIcon name="rules" />{{ t('lobby.readRules') }}
  </button>
</template>

<style scoped>
h3 {
  font-size: 1.6rem;
}

.summary li {
  padding: 0.15rem 0 0.15rem 1.1rem;
  text-indent: -1.1rem;
}

.summary li::before {
  display: inline-block;
  width: 0.4rem;
  height: 0.4rem;
  margin: 0 0.6rem 0.12rem 0.1rem;
  background: var(--brass);
  content: '';
  rotate: 45deg;
}
</style>
