<script setup lang="ts">
import { useElementSize } from '@vueuse/core'
import { computed, useTemplateRef } from 'vue'
import { useVisit } from '@renderer/session/visit'
import { useShape } from '@renderer/ui/useShape'
import TableTile from './TableTile.vue'
import { tileLayout } from './tile-layout'

const visit = useVisit()
const { rem } = useShape()
const { width, height } = useElementSize(useTemplateRef('space'))
const style = computed(() => {
  const seats = Math.max(0, ...visit.tables.map((summary) => summary.seats.length))
  const layout = tileLayout(visit.tables.length, seats, width.value / rem.value, height.value / rem.value)
  return { '--columns': layout.columns, '--height': `${layout.height}rem`, fontSize: `${layout.em}rem` }
})
</script>

<template>
  <div ref="space" class="tiles">
    <div class="fitted" :style="style">
      <div v-for="(summary, index) in visit.tables" :key="index" class="cell">
        <TableTile :number="index + 1" :summary="summary" />
      </div>
    </div>
  </div>
</template>

<style scoped>
.tiles {
  position: relative;
}

/* Out of the flow, so that the tiles cannot stretch the space that they are fitted to. */
.fitted {
  position: absolute;
  top: 0;
  left: 0;
  display: flex;
  flex-wrap: wrap;
  width: 100%;
  height: 100%;
  place-content: center;
}

.cell {
  width: calc(99.9% / var(--columns));
  height: var(--height);
  padding: 0.3em 0.35em;
}

.tile {
  height: 100%;
}
</style>
