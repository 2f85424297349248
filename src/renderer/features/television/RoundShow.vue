<script setup lang="ts">
import { useTimeout } from '@vueuse/core'
import { computed } from 'vue'
import type { TableView } from '@core/party/shared/view'
import { standingsOf, StandingsTable } from '@renderer/features/evening'
import { PredictionResults } from '@renderer/features/watching'
import { t } from '@renderer/locales/i18n'
import type { Frame } from '@renderer/session/frame'
import { useVisit } from '@renderer/session/visit'
import CloseUp from './CloseUp.vue'
import TableTiles from './TableTiles.vue'
import { useCloseUp } from './useCloseUp'

/** Long enough to cross a room, where the rules have no cards to arrange. */
const SEATING_MS = 15_000

/** It shows one round, from the deal to the results. */
const props = defineProps<{ table: TableView; frame: Frame; fixed: number | null }>()

const visit = useVisit()
const isWorthCloseUp = useCloseUp(
  () => props.table,
  () => props.fixed,
)
/** The evening's last result stays until the finale, which follows too soon for the round's to be read. */
const isCloseUp = computed<boolean>(
  (before) => isWorthCloseUp.value || (before === true && props.table.evening.isOver),
)
const inPlay = computed(() => visit.tables.filter(({ phase }) => phase !== 'over').length)

const isNewDeal = props.frame.view.step === 0
const hasSatDown = useTimeout(SEATING_MS)
const isSeating = computed(
  () =>
    inPlay.value === visit.tables.length &&
    ((isNewDeal && !hasSatDown.value) || visit.tables.every(({ phase }) => phase === 'setup')),
)
</script>

<template>
  <CloseUp v-if="isCloseUp" :table="table" :frame="frame" />
  <main v-else class="round-show">
    <h1 class="visually-hidden">{{ t('app.title') }}</h1>
    <template v-if="inPlay > 0">
      <h2>{{ isSeating ? t('television.findTable') : t('television.inPlay', inPlay) }}</h2>
      <TableTiles class="rest" />
    </template>
    <template v-else>
      <h2>{{ t('results.label') }}</h2>
      <div class="rest results" :class="{ long: table.evening.standings.length > 16 }">
        <TableTiles />
        <StandingsTable class="panel" :standings="standingsOf(table)" :evening="table.evening" fitted />
      </div>
      <PredictionResults />
    </template>
  </main>
</template>

<style scoped>
.round-show {
  display: flex;
  flex-direction: column;
  padding: 0.4rem 1.2rem 0.7rem;
}

/* It shares a line with the bar, whose middle is empty. */
h2 {
  height: var(--touch);
  font-size: 2.1rem;
  line-height: var(--touch);
  text-align: center;
}

.rest {
  flex: 1;
  min-height: 0;
}

.results {
  display: grid;
  gap: 0.8rem;
  grid-template: minmax(0, 1fr) / minmax(0, 3fr) minmax(0, 2fr);
}

.results.long {
  grid-template-columns: minmax(0, 1fr) minmax(0, 1fr);
}
</style>
