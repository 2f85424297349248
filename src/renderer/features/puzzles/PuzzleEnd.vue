<script setup lang="ts">
import { computed } from 'vue'
import type { Puzzle } from '@core/puzzles/puzzle'
import { t } from '@renderer/locales/i18n'
import { sentences } from '@renderer/locales/prose'
import { useProgress } from '@renderer/session/progress'
import { useAnnouncement } from '@renderer/ui/notices'
import MarkIcon from './MarkIcon.vue'

const props = defineProps<{ puzzle: Puzzle; wasShown: boolean }>()

const progress = useProgress()
const mark = computed(() => (props.wasShown ? undefined : progress.kept.puzzles[props.puzzle.id]))
const heading = computed(() => t(props.wasShown ? 'puzzles.shown' : 'puzzles.solved'))
const idea = computed(() => t(`puzzles.idea.${props.puzzle.idea}`))

useAnnouncement(() => sentences([heading.value, idea.value]))
</script>

<template>
  <div class="end row">
    <span v-if="mark" class="seal"><MarkIcon :mark="mark" /></span>
    <div>
      <h2>{{ heading }}</h2>
      <p>{{ idea }}</p>
    </div>
  </div>
</template>

<style scoped>
.end {
  z-index: 5;
  align-self: center;
  justify-self: center;
  gap: 0.8em;
  padding: 0.7em 1.2em;
  border: 1px solid var(--brass);
  border-radius: var(--radius);
  background: var(--night);
  box-shadow: 0 0 1.5rem var(--brass-glow);
  animation: appear 0.4s var(--ease);
  grid-area: hand;
}

.seal {
  display: flex;
  padding: 0.3em;
  border-radius: 50%;
  background: var(--brass);
  color: var(--ink);
  font-size: 1.6em;
}

h2 {
  color: var(--brass);
}

[data-shape='wide'] .end {
  font-size: 1.25rem;
}
</style>
