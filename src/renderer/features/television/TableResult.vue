<script setup lang="ts">
import { useTimeout } from '@vueuse/core'
import { computed } from 'vue'
import { LAST_REVEAL_MS } from '@core/table/shared/animation-timing'
import { useVisit } from '@renderer/session/visit'
import TableTile from './TableTile.vue'

const props = defineProps<{ number: number }>()

const visit = useVisit()
const summary = computed(() => visit.tables[props.number - 1])
const hasSeenLastMove = useTimeout(visit.frame?.fresh ? LAST_REVEAL_MS : 0)
</script>

<template>
  <div v-if="hasSeenLastMove && summary?.phase === 'over'" class="table-result" data-covers>
    <TableTile :number="number" :summary="summary" />
  </div>
</template>

<style scoped>
.table-result {
  position: absolute;
  z-index: 24;
  display: grid;
  background: var(--veil);
  font-size: 2.6rem;
  animation: appear 0.3s var(--ease);
  inset: 0;
  place-items: center;
}

.tile {
  width: 16em;
}
</style>
