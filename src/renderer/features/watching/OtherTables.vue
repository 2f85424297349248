<script setup lang="ts">
import { computed } from 'vue'
import { must } from '@core/base/result'
import type { TableSummary } from '@core/party/shared/view'
import { t } from '@renderer/locales/i18n'
import { isStillIn } from '@renderer/session/game-view'
import { tableTitle } from '@renderer/session/tables'
import { useVisit } from '@renderer/session/visit'
import { useNotices } from '@renderer/ui/notices'
import TableGlance from './TableGlance.vue'

/** `onlyPlaying` leaves out the tables that have finished, but for the way back to one's own. */
const props = defineProps<{ onlyPlaying?: boolean }>()
const emit = defineEmits<{ chosen: [] }>()

const visit = useVisit()
const notices = useNotices()
const view = computed(() => must(visit.table))
const isPlaying = computed(() => isStillIn(view.value))

/** A player is sent no summaries of the moves elsewhere, but can tell from the standings which tables have been scored. */
function isOver({ phase, seats }: TableSummary): boolean {
  const { standings, games } = view.value.evening
  const isScored = standings.some(
    ({ id, lastGame }) => lastGame > games && seats.some((seat) => seat.id === id),
  )
  return phase === 'over' || (isPlaying.value && isScored)
}

function isListed(summary: TableSummary, table: number): boolean {
  const { round } = view.value
  return !props.onlyPlaying || !isOver(summary) || (table === round?.own && table !== round.table)
}

async function turnTo(table: number): Promise<void> {
  const { round } = view.value
  if (
    table === round?.table ||
    (await visit.ask({ type: 'watch', table: table === round?.own ? null : table }))
  )
    emit('chosen')
}

async function callTime(table: number, game: number): Promise<void> {
  const isAgreed = await notices.ask('callTime', { table: tableTitle(table) })
  // The game may have ended while the question stood.
  const summary = visit.tables[table - 1]
  if (isAgreed && summary?.gameNumber === game && !isOver(summary))
    await visit.ask({ type: 'callTime', table })
}
</script>

<template>
  <ul v-if="visit.tables.length > 0" class="other-tables" :aria-label="t('watching.tables')">
    <li
      v-for="(summary, index) in visit.tables"
      v-show="isListed(summary, index + 1)"
      :key="summary.gameNumber"
    >
      <TableGlance
        :table="index + 1"
        :summary="summary"
        :view="view"
        :is-over="isOver(summary)"
        :is-live="!isPlaying"
        @watch="turnTo(index + 1)"
      />
      <button
        v-if="view.you.owner && !isOver(summary)"
        type="button"
        class="button call-time"
        :aria-label="t('watching.callTimeOn', { table: tableTitle(index + 1) })"
        @click="callTime(index + 1, summary.gameNumber)"
      >
        {{ t('watching.callTime') }}
      </button>
    </li>
  </ul>
</template>

<style scoped>
.other-tables {
  display: grid;
  gap: 0.5rem;
  grid-template-columns: repeat(auto-fit, minmax(min(100%, 18rem), 1fr));
}

li {
  display: flex;
  gap: 0.3rem;
  min-width: 0;
}

.call-time {
  flex: none;
  width: min-content;
  padding: 0 0.5em;
  border-radius: 0.8rem;
  font-size: 0.8rem;
  overflow-wrap: normal;
  white-space: normal;
}
</style>
