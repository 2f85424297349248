<script setup lang="ts">
import { computed, shallowRef } from 'vue'
import type { TableView } from '@core/party/shared/view'
import { hasTooManyNotLast } from '@core/rules/conflicts'
import { roomFor, type Rules, rulesFor } from '@core/rules/presets'
import {
  QuestionsDialog,
  RuleSetChoice,
  rulesName,
  RulesSummary,
  useRuleSets,
} from '@renderer/features/house-rules'
import { t } from '@renderer/locales/i18n'
import { useDialogs } from '@renderer/session/dialogs'
import { isLarge, isPerson } from '@renderer/session/players'
import { refusalInWords } from '@renderer/session/refusals'
import { useVisit } from '@renderer/session/visit'
import AppIcon from '@renderer/ui/AppIcon.vue'
import { useNotices } from '@renderer/ui/notices'
import { useDealing } from './useDealing'

const props = defineProps<{ table: TableView }>()

const visit = useVisit()
const dialogs = useDialogs()
const ruleSets = useRuleSets()
const notices = useNotices()
const { sizes } = useDealing(() => props.table)
/** How many sit at the largest table. */
const players = computed(() => sizes.value[0] ?? 0)
const dealtBy = computed(() => rulesFor(props.table.rules, players.value))

const isAsking = shallowRef(false)

/** With as much changed as it takes to keep everyone at one table. */
const seating = (rules: Rules): Rules => roomFor(rules, props.table.seats.filter(isPerson).length)

async function choose(rules: Rules): Promise<void> {
  if (!ruleSets.isKept(props.table.rules, seating) && !(await notices.ask('discardRules'))) return
  if (await visit.ask({ type: 'setRules', rules: isLarge(props.table) ? rules : seating(rules) }))
    isAsking.value = false
}
</script>

<template>
  <template v-if="table.you.owner">
    <button type="button" class="button questions" aria-haspopup="dialog" @click="isAsking = true">
      <AppIcon name="cards" />{{ t('questions.open') }}
    </button>
    <RuleSetChoice bare :label="t('rules.set')" :rules="table.rules" @choose="choose" />
    <QuestionsDialog v-if="isAsking" @choose="choose" @close="isAsking = false" />
  </template>
  <h3 v-else>{{ rulesName(table.rules) }}</h3>
  <RulesSummary :rules="dealtBy" />
  <p v-if="hasTooManyNotLast(table.rules)" class="fault">{{ refusalInWords('tooManyNotLast') }}</p>
  <p v-if="dealtBy.tableCards !== table.rules.tableCards" class="fault">
    {{
      t('lobby.crowded', {
        players,
        cards: dealtBy.tableCards,
        usual: table.rules.tableCards,
      })
    }}
  </p>
  <p v-if="!table.you.owner && table.settings.turnSeconds" class="quiet">
    {{ t('lobby.timer', { seconds: table.settings.turnSeconds }) }}
  </p>
  <div class="row button-row">
    <button type="button" class="button" @click="dialogs.show('rules')">{{ t('lobby.readRules') }}</button>
    <button v-if="table.you.owner" type="button" class="button" @click="dialogs.show('editor')">
      {{ t('editor.title') }}
    </button>
  </div>
</template>

<style scoped>
h3 {
  font-size: 1.6rem;
  overflow-wrap: anywhere;
}

.questions {
  flex: none;
  border-color: var(--brass);
  color: var(--brass-light);
}
</style>
