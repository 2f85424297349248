<script setup lang="ts">
import { computed } from 'vue'
import type { TableView } from '@core/party/shared/view'
import { roomFor, type Rules, rulesFor } from '@core/rules/presets'
import {
  RuleChanges,
  RuleSetChoice,
  rulesName,
  RulesSummary,
  useRuleSets,
} from '@renderer/features/house-rules'
import { t } from '@renderer/locales/i18n'
import { useDialogs } from '@renderer/session/dialogs'
import { isPerson } from '@renderer/session/players'
import { useVisit } from '@renderer/session/visit'
import { useNotices } from '@renderer/ui/notices'

const props = defineProps<{ table: TableView; readOnly?: boolean }>()

const visit = useVisit()
const dialogs = useDialogs()
const ruleSets = useRuleSets()
const notices = useNotices()
const isEditable = computed(() => props.table.you.owner && !props.readOnly)
const dealtBy = computed(() => rulesFor(props.table.rules, props.table.seats.length))

/** With as much changed as it takes to keep everyone seated. */
const seating = (rules: Rules): Rules => roomFor(rules, props.table.seats.filter(isPerson).length)

async function choose(rules: Rules): Promise<void> {
  if (!ruleSets.isKept(props.table.rules, seating) && !(await notices.ask('discardRules'))) return
  await visit.ask({ type: 'setRules', rules: seating(rules) })
}
</script>

<template>
  <RuleSetChoice v-if="isEditable" bare :label="t('rules.set')" :rules="table.rules" @choose="choose" />
  <h3 v-else>{{ rulesName(table.rules) }}</h3>
  <RulesSummary :rules="dealtBy" />
  <RuleChanges :rules="table.rules" />
  <p v-if="dealtBy.tableCards !== table.rules.tableCards" class="fault">
    {{
      t('lobby.crowded', {
        players: table.seats.length,
        cards: dealtBy.tableCards,
        usual: table.rules.tableCards,
      })
    }}
  </p>
  <p v-if="!isEditable && table.settings.turnSeconds" class="quiet">
    {{ t('lobby.timer', { seconds: table.settings.turnSeconds }) }}
  </p>
  <div class="row">
    <button type="button" class="button" @click="dialogs.show('rules')">{{ t('lobby.readRules') }}</button>
    <button v-if="isEditable" type="button" class="button" @click="dialogs.show('editor')">
      {{ t('editor.title') }}
    </button>
  </div>
</template>

<style scoped>
h3 {
  font-size: 1.6rem;
  overflow-wrap: anywhere;
}

.button {
  flex: 1;
}
</style>
