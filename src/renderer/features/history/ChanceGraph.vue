<script setup lang="ts">
import { computed } from 'vue'
import type { Review } from '@core/review/shared/review'
import { t } from '@renderer/locales/i18n'
import { percent } from '@renderer/locales/prose'

/** `name` says whose chances these are, where the table does not. */
const props = defineProps<{
  review: Review
  moves: number
  step: number
  name: string | null
  progress: number | null
}>()
const emit = defineEmits<{ seek: [step: number] }>()

const across = (step: number): number => (100 * step) / Math.max(1, props.moves)
const points = computed(() =>
  props.review.chances.map(({ step, chance }) => `${across(step)},${100 - 100 * chance}`),
)
const area = computed(() => {
  const { chances } = props.review
  return [
    `${across(chances[0]?.step ?? 0)},100`,
    ...points.value,
    `${across(chances.at(-1)?.step ?? 0)},100`,
  ].join(' ')
})
const chanceAt = (step: number): number =>
  (props.review.chances.findLast((point) => point.step <= step) ?? props.review.chances[0])?.chance ?? 0
const caption = computed(() =>
  t(`review.${props.review.byPlace ? 'aheadOf' : 'chance'}.${props.name === null ? 'own' : 'named'}`, {
    name: props.name,
    chance: percent(chanceAt(props.step)),
  }),
)

function seek({ clientX, currentTarget }: MouseEvent): void {
  const { left, width } = (currentTarget as HTMLElement).getBoundingClientRect()
  emit('seek', Math.round(((clientX - left) / width) * props.moves))
}
</script>

<template>
  <figure>
    <figcaption v-if="progress === null">{{ caption }}</figcaption>
    <figcaption v-else>
      <span role="progressbar" :aria-label="t('review.start')" :aria-valuenow="Math.round(progress * 100)">
        {{ t('review.progress', { done: percent(progress) }) }}
      </span>
    </figcaption>
    <div
      class="plot"
      role="img"
      :aria-label="t(`review.${review.byPlace ? 'aheadOf' : 'chance'}.graph`)"
      @click="seek"
    >
      <svg viewBox="0 0 100 100" preserveAspectRatio="none">
        <polygon :points="area" />
        <path class="half" d="M0 50H100" />
        <polyline :points="points.join(' ')" />
        <path class="cursor" :d="`M${across(step)} 0V100`" />
      </svg>
      <span
        v-for="(mistake, rank) in review.slips"
        :key="mistake.step"
        class="tag warning"
        :style="{
          left: `${across(mistake.step)}%`,
          bottom: `${100 * chanceAt(mistake.step)}%`,
          zIndex: review.slips.length - rank,
        }"
      >
        {{ rank + 1 }}
      </span>
    </div>
  </figure>
</template>

<style scoped>
figure {
  display: flex;
  flex-direction: column;
  gap: 0.3rem;
  min-height: 0;
}

figcaption {
  font-variant-numeric: tabular-nums;
  font-weight: 700;
}

/* The marks stand half outside it. */
.plot {
  position: relative;
  z-index: 0;
  flex: 1;
  margin: 0.45rem 0.5rem 0.3rem;
  border-radius: 0.3rem;
  background: var(--wash);
  cursor: pointer;
}

svg {
  position: absolute;
  width: 100%;
  height: 100%;
  overflow: visible;
  fill: none;
}

svg * {
  vector-effect: non-scaling-stroke;
}

polygon {
  fill: var(--brass-glow);
}

polyline {
  stroke: var(--brass);
  stroke-linejoin: round;
  stroke-width: 2;
}

.half {
  stroke: var(--edge);
  stroke-dasharray: 3 5;
}

.cursor {
  stroke: var(--ivory);
  stroke-width: 2;
}

.tag {
  position: absolute;
  translate: -50% 50%;
}

@media (forced-colors: active) {
  polyline,
  .half {
    stroke: CanvasText;
  }

  .cursor {
    stroke: Highlight;
  }
}
</style>
