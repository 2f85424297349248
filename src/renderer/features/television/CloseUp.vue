<script setup lang="ts">
import { computed } from 'vue'
import type { TableView } from '@core/party/shared/view'
import { GameTable, NewsSpot } from '@renderer/features/game'
import { EndOfGame } from '@renderer/features/results'
import type { Frame } from '@renderer/session/frame'
import TableBadge from '@renderer/session/TableBadge.vue'
import { useVisit } from '@renderer/session/visit'
import TableResult from './TableResult.vue'

const props = defineProps<{ table: TableView; frame: Frame }>()

const visit = useVisit()
const players = computed(() => visit.shown.slice(0, props.table.seats.length))
const endsAt = computed(() =>
  props.table.msLeft === null || visit.status !== 'online' ? null : performance.now() + props.table.msLeft,
)
</script>

<template>
  <GameTable
    :key="`${table.gameNumber}-${table.epoch}`"
    v-slot="{ view }"
    :frame="frame"
    :players="players"
    :fool="table.evening.fool"
    :ends-at="endsAt"
  >
    <p v-if="table.round" class="which"><TableBadge :table="table.round.table" /></p>
    <NewsSpot v-if="view.phase !== 'over'" />
    <TableResult v-else-if="table.round" :number="table.round.table" />
    <EndOfGame v-else :table="table" :view="view" :players="players" />
  </GameTable>
</template>

<style scoped>
.which {
  font-size: 1.6rem;
  grid-area: corner;
  align-self: flex-end;
  justify-self: flex-end;
}
</style>
