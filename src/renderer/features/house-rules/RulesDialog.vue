<script setup lang="ts">
import { computed, shallowRef } from 'vue'
import { tidyName } from '@core/base/names'
import { DEFAULT_PRESET, presetRules, rulesFor } from '@core/rules/presets'
import { t } from '@renderer/locales/i18n'
import { useDialogs } from '@renderer/session/dialogs'
import { tableName } from '@renderer/session/names'
import { useVisit } from '@renderer/session/visit'
import AppDialog from '@renderer/ui/AppDialog.vue'
import { rulesName, setName } from './rule-words'
import RuleChanges from './RuleChanges.vue'
import RuleSetChoice from './RuleSetChoice.vue'
import RulesText from './RulesText.vue'
import SaveRulesForm from './SaveRulesForm.vue'

const visit = useVisit()
const dialogs = useDialogs()
const browsed = shallowRef(presetRules(DEFAULT_PRESET))
const inView = computed(() => dialogs.practisedRules ?? dialogs.rulesInView)
const isBrowsing = computed(() => !visit.table && !inView.value)
const rules = computed(() => {
  const { table } = visit
  if (inView.value) return inView.value
  return table ? (table.game?.rules ?? rulesFor(table.rules, table.seats.length)) : browsed.value
})
const players = computed(() => (inView.value ? undefined : visit.table?.seats.length))
/** The name to keep them under, once that has been asked for. */
const keptAs = shallowRef<string | null>(null)
</script>

<template>
  <AppDialog :title="t('rules.of', { name: rulesName(rules, players) })" wide>
    <RuleSetChoice
      v-if="isBrowsing"
      bare
      :label="t('rules.set')"
      :rules="browsed"
      @choose="browsed = $event"
    />
    <RuleChanges :rules="rules" />
    <RulesText :rules="rules" />
    <template v-if="!isBrowsing" #actions>
      <SaveRulesForm v-if="keptAs !== null" :rules="{ ...rules, name: keptAs }" @rename="keptAs = $event" />
      <button
        v-else
        type="button"
        class="button"
        @click="keptAs = rules.name ?? tidyName(visit.table ? tableName(visit.table.name) : setName(rules))"
      >
        {{ t('rules.keep') }}
      </button>
    </template>
  </AppDialog>
</template>
