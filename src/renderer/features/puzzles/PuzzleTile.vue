<script setup lang="ts">
import { computed } from 'vue'
import type { PuzzleMark } from '@core/library/shared/progress'
import { type Puzzle, rulesOf } from '@core/puzzles/puzzle'
import { rulesName } from '@renderer/features/house-rules'
import { t } from '@renderer/locales/i18n'
import { labels } from '@renderer/locales/prose'
import MarkIcon from './MarkIcon.vue'
import { numberOf } from './shelf'

const props = defineProps<{ puzzle: Puzzle; mark?: PuzzleMark; isNext: boolean }>()

const label = computed(() =>
  labels([
    t('puzzles.numbered', numberOf(props.puzzle)),
    rulesName(rulesOf(props.puzzle)),
    props.mark ? t(`puzzles.mark.${props.mark}`) : null,
  ]),
)
</script>

<template>
  <button
    type="button"
    class="tile"
    :class="mark"
    :aria-label="label"
    :aria-current="isNext || undefined"
    :title="label"
    :data-id="puzzle.id"
  >
    <b>{{ numberOf(puzzle) }}</b>
    <MarkIcon v-if="mark" :mark="mark" />
  </button>
</template>

<style scoped>
/* A card that lies face down until its puzzle is solved. */
.tile {
  display: flex;
  flex-direction: column;
  align-items: center;
  justify-content: center;
  gap: 0.15rem;
  width: 100%;
  height: max(44px, 3.9rem);
  border: 0.14rem solid var(--ivory);
  border-radius: 0.4rem;
  background: repeating-linear-gradient(45deg, var(--back) 0 0.3rem, var(--back-shade) 0 0.45rem) var(--back);
  box-shadow: var(--card-shadow);
  transition: translate 0.15s;
}

b {
  font: 700 1.25rem / 1 var(--font-display);
}

.solved,
.firstTry {
  background: var(--ivory);
  color: var(--ink);
}

.firstTry {
  border-color: var(--brass-light);
  background: linear-gradient(var(--brass-light), var(--brass)) var(--brass);
}

[aria-current] {
  border-color: var(--brass);
  box-shadow:
    0 0 0 0.1rem var(--brass),
    0 0 0.7rem 0.25rem var(--brass-glow);
}

[data-shape='wide'] .tile {
  height: 4.7rem;
}

@media (hover: hover) {
  .tile:hover {
    translate: 0 -0.2rem;
  }
}
</style>
