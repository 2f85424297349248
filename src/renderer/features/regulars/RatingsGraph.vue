<script setup lang="ts">
import { computed } from 'vue'
import { must } from '@core/base/result'
import type { Regular } from '@core/party/shared/regulars'
import { t } from '@renderer/locales/i18n'
import { dayInWords, sentences } from '@renderer/locales/prose'
import { portrayed } from '@renderer/session/names'

const STEP = 10
/** Each line has its own dashes as well as its own colour. */
const STROKES = [
  { color: 'var(--brass)', dashes: 'none' },
  { color: 'var(--ivory)', dashes: '10 6' },
  { color: 'var(--ember)', dashes: '1 6' },
  { color: 'var(--sky)', dashes: '10 6 1 6' },
  { color: 'var(--lilac)', dashes: '4 6' },
]

const props = defineProps<{ dates: string[]; regulars: Regular[] }>()

const range = computed(() => {
  const all = props.regulars.flatMap(({ ratings }) => ratings.filter((rating) => rating !== null))
  return {
    low: STEP * Math.floor((Math.min(...all) - 1) / STEP),
    high: STEP * Math.ceil((Math.max(...all) + 1) / STEP),
  }
})
const lines = computed(() =>
  props.regulars.map((regular, index) => {
    const { low, high } = range.value
    const points = regular.ratings.flatMap((rating, date) =>
      rating === null
        ? []
        : `${(100 * date) / (props.dates.length - 1)} ${(100 * (high - rating)) / (high - low)}`,
    )
    const { color, dashes } = must(STROKES[index])
    const { name } = portrayed(regular)
    const first = regular.ratings.find((rating) => rating !== null)
    const inWords = t('regulars.graphLine', { name, first, rating: regular.rating })
    return { name, points, inWords, stroke: { stroke: color, 'stroke-dasharray': dashes } }
  }),
)
</script>

<template>
  <figure>
    <figcaption class="eyebrow">{{ t('regulars.graph') }}</figcaption>
    <div
      class="frame quiet"
      role="img"
      :aria-label="sentences(lines.map(({ inWords }) => inWords))"
      dir="ltr"
    >
      <div class="scale">
        <small>{{ range.high }}</small>
        <small>{{ range.low }}</small>
      </div>
      <svg class="plot" viewBox="0 0 100 100" preserveAspectRatio="none">
        <path class="rule" d="M0 0H100M0 50H100M0 100H100" />
        <g v-for="{ name, points, stroke } in lines.toReversed()" :key="name" v-bind="stroke">
          <path :d="`M${points.join('L')}`" />
          <path class="latest" :d="`M${points.at(-1)}h0`" />
        </g>
      </svg>
      <div class="dates">
        <small v-for="(date, index) in [dates[0], dates.at(-1)]" :key="index" dir="auto">{{
          dayInWords(must(date))
        }}</small>
      </div>
    </div>
    <ul v-if="lines.length > 1" class="row" aria-hidden="true">
      <li v-for="{ name, stroke } in lines" :key="name" class="row">
        <svg class="key" viewBox="0 0 36 6"><path d="M2 3H34" v-bind="stroke" /></svg>
        <bdi class="clipped" translate="no">{{ name }}</bdi>
      </li>
    </ul>
  </figure>
</template>

<style scoped>
.frame {
  display: grid;
  margin-block: 0.3rem;
  padding: 0.9rem 0.9rem 0.3rem 0.5rem;
  gap: 0.3rem 0.5rem;
  border-radius: 0.6rem;
  background: var(--night);
  grid-template: 'scale plot' 8rem '. dates' auto / auto minmax(0, 1fr);
}

.scale,
.dates {
  display: flex;
  justify-content: space-between;
}

.scale {
  flex-direction: column;
  margin-block: -0.5rem;
  line-height: 1rem;
}

.dates {
  grid-area: dates;
}

svg {
  overflow: visible;
  fill: none;
  stroke-linecap: round;
  stroke-linejoin: round;
  stroke-width: 2.5;
}

.plot {
  width: 100%;
  height: 100%;
}

path {
  vector-effect: non-scaling-stroke;
}

.rule {
  stroke: var(--line);
  stroke-width: 1;
}

.latest {
  stroke-dasharray: none;
  stroke-width: 9;
}

ul {
  flex-wrap: wrap;
  gap: 0 1rem;
  font-size: 0.9rem;
}

li {
  gap: 0.3rem;
  max-width: 100%;
}

.key {
  flex: none;
  width: 36px;
}

@media (forced-colors: active) {
  .frame,
  ul {
    background: var(--night);
    color: var(--ivory);
    forced-color-adjust: none;
  }
}
</style>
