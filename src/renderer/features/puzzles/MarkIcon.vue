<script setup lang="ts">
import type { PuzzleMark } from '@core/library/shared/progress'

defineProps<{ mark: PuzzleMark }>()

const PATHS: Record<PuzzleMark, string> = {
  missed: 'M6 12h.01M12 12h.01M18 12h.01',
  solved: 'm5 12.5 4.8 4.8L19 7.5',
  firstTry: 'm12 4 2.4 5.2 5.6.7-4.1 3.9 1 5.6-4.9-2.8-4.9 2.8 1-5.6L4 9.9l5.6-.7Z',
}
</script>

<template>
  <svg viewBox="0 0 24 24" aria-hidden="true">
    <path :d="PATHS[mark]" :fill="mark === 'firstTry' ? 'currentColor' : 'none'" />
  </svg>
</template>

<style scoped>
svg {
  flex: none;
  width: 1.2em;
  height: 1.2em;
  stroke: currentColor;
  stroke-width: 3;
  stroke-linecap: round;
  stroke-linejoin: round;
}
</style>
