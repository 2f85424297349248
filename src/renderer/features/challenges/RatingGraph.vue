<script setup lang="ts">
import { computed } from 'vue'
import { must } from '@core/base/result'
import { BOT_LEVELS } from '@core/bots/shared/levels'
import { ratingOfLevel } from '@core/challenges/shared/ratings'
import { t } from '@renderer/locales/i18n'
import { levelName } from '@renderer/session/names'

const MARGIN = 70
const FEWEST_GAMES = 5

const props = defineProps<{ ratings: number[] }>()

const range = computed(() => {
  const all = [...props.ratings, ...BOT_LEVELS.map(ratingOfLevel)]
  return { low: Math.min(...all) - MARGIN, high: Math.max(...all) + MARGIN }
})
const down = (rating: number): number =>
  (100 * (range.value.high - rating)) / (range.value.high - range.value.low)
const across = (game: number): number => (100 * game) / Math.max(FEWEST_GAMES, props.ratings.length - 1)
const games = computed(() => props.ratings.length - 1)
const rating = computed(() => must(props.ratings.at(-1)))
const description = computed(() =>
  t('ladder.graph', { first: props.ratings[0], rating: rating.value, best: Math.max(...props.ratings) }),
)
</script>

<template>
  <figure>
    <figcaption>
      <b>{{ t('ladder.rating', { rating }) }}</b>
      <span class="quiet">{{ t('ladder.games', games) }}</span>
    </figcaption>
    <div class="frame" role="img" :aria-label="description" dir="ltr">
      <div class="plot">
        <small
          v-for="level in BOT_LEVELS"
          :key="level"
          class="quiet"
          :style="{ top: `${down(ratingOfLevel(level))}%` }"
          >{{ levelName(level) }}</small
        >
        <svg viewBox="0 0 100 100" preserveAspectRatio="none">
          <path
            v-for="level in BOT_LEVELS"
            :key="level"
            class="level"
            :d="`M0 ${down(ratingOfLevel(level))}H100`"
          />
          <polyline :points="ratings.map((value, game) => `${across(game)},${down(value)}`).join(' ')" />
          <path class="latest" :d="`M${across(games)} ${down(rating)}h0`" />
        </svg>
      </div>
    </div>
  </figure>
</template>

<style scoped>
figcaption {
  display: flex;
  align-items: baseline;
  justify-content: space-between;
  margin-block-end: 0.3rem;
}

b {
  font: 700 1.3rem var(--font-display);
}

.frame {
  padding: 0 0.8rem 0 4rem;
  border-radius: 0.6rem;
  background: var(--wash);
}

.plot {
  position: relative;
  height: 6.5rem;
}

[data-shape='wide'] .plot {
  height: 8.5rem;
}

small {
  position: absolute;
  right: 100%;
  margin: -0.5rem 0.5rem 0;
  font-size: 0.75rem;
  line-height: 1rem;
  white-space: nowrap;
}

svg {
  display: block;
  width: 100%;
  height: 100%;
  overflow: visible;
  fill: none;
  stroke: var(--brass);
  stroke-linecap: round;
  stroke-linejoin: round;
  stroke-width: 2.5;
}

svg * {
  vector-effect: non-scaling-stroke;
}

.level {
  stroke: var(--edge);
  stroke-dasharray: 3 5;
  stroke-width: 1;
}

.latest {
  stroke-width: 9;
}

@media (forced-colors: active) {
  svg,
  .level {
    stroke: CanvasText;
  }
}
</style>
