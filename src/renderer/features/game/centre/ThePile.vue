<script setup lang="ts">
import { computed, useTemplateRef, watch } from 'vue'
import type { Card } from '@core/rules/cards'
import type { Options } from '@core/rules/options'
import { TRAVEL_MS } from '@core/table/shared/animation-timing'
import TableCard from '@renderer/cards/TableCard.vue'
import { cardName } from '@renderer/cards/words'
import { t } from '@renderer/locales/i18n'
import { listed } from '@renderer/locales/prose'
import { usePreferences } from '@renderer/session/preferences'

/** Enough to show a run of three and the card that it lies on. */
const CARDS_SHOWN = 4
/** A pile looks no worse for having more cards than this. */
const FULL_PILE = 22
const THREATENING = 10

/** From 0 for no cards to 1 for a pile that nobody wants. */
const weightOf = (count: number): number => Math.min(1, count / FULL_PILE)

const isThreat = (count: number): boolean => count >= THREATENING

/** From -1 to 1, and always the same for one depth, so that a card stays where it fell. */
const scatter = (depth: number, stride: number): number => ((depth * stride) % 11) / 5 - 1

/** `final` is the cards that ended the game. They stay in the light, even if they burned. */
const props = defineProps<{ pile: Card[]; rules: Options; dropping: boolean; final: Card[] }>()

const preferences = usePreferences()
const tower = useTemplateRef('tower')
const count = computed(() => props.pile.length)
const top = computed(() =>
  (count.value > 0 ? props.pile : props.final).map((card, depth) => ({ card, depth })).slice(-CARDS_SHOWN),
)
const label = computed(() => {
  const cards = listed(props.pile.slice(-CARDS_SHOWN).map(cardName).reverse())
  return t('table.pileLabel', { count: count.value, cards }, count.value)
})

watch(count, (now, before) => {
  if (now < before || !isThreat(now) || preferences.isStill) return
  const teeter = [0, 4, -2.5, 1.2, 0].map((turn) => ({ transform: `rotate(${turn * weightOf(now)}deg)` }))
  tower.value?.animate(teeter, { duration: 700, delay: TRAVEL_MS * 0.7, easing: 'ease-out' })
})

/**
 * An SVG transform for each card beneath those shown, lowest first, in a drawing where a card is 100 wide. They fall to
 * left and right by turns, and the more they are, the further the lowest are squeezed out.
 */
function buriedCards(count: number): string[] {
  const buried = Math.max(0, Math.min(count, FULL_PILE + CARDS_SHOWN) - CARDS_SHOWN)
  const weight = weightOf(count)
  return Array.from({ length: buried }, (_, depth) => {
    const side = depth % 2 ? 1 : -1
    const squeeze = (weight * (buried - depth)) / buried
    const x = side * (42 + 30 * squeeze) + scatter(depth, 4) * 3
    const y = 14 * squeeze + scatter(depth, 3) * 5 * weight
    return `translate(${x} ${y}) rotate(${side * (5 + 26 * squeeze) + scatter(depth, 7) * 16 * weight})`
  })
}
</script>

<template>
  <div
    class="pile"
    :class="{ dropping, empty: top.length === 0, threat: isThreat(count), lit: final.length > 0 }"
    :style="{ '--weight': weightOf(count) }"
    role="img"
    :aria-label="label"
    data-spot="pile"
    data-drop="pile"
  >
    <span v-if="isThreat(count) || final.length > 0" class="heat" />
    <div ref="tower" class="tower">
      <svg class="buried" viewBox="-100 -81 200 162">
        <rect
          v-for="(transform, depth) in buriedCards(count)"
          :key="depth"
          :transform="transform"
          x="-45"
          y="-63"
          width="90"
          height="126"
          rx="8"
        />
      </svg>
      <div class="top">
        <span
          v-for="({ card, depth }, index) in top"
          :key="`${depth}${card}`"
          class="tossed"
          :style="{ '--offset': index - (top.length - 1) / 2, '--skew': `${scatter(depth, 5) * 3}deg` }"
        >
          <TableCard :cards="[card]" :rules="rules" />
        </span>
      </div>
    </div>
    <span v-if="final.length > 0" class="size tag bright">{{ t('table.finalMove') }}</span>
    <span v-else class="size"
      >{{ t('table.pile') }} <b>{{ count }}</b></span
    >
  </div>
</template>

<style scoped>
.pile {
  position: relative;
  width: calc(var(--centre-card) * 2);
  height: calc(var(--centre-card) * 1.62);
  border-radius: 1rem;
}

.dropping {
  background: var(--brass-glow);
  box-shadow: 0 0 0 0.5rem var(--brass-glow);
}

.tower,
.buried,
.top {
  position: absolute;
  top: 0;
  left: 0;
  width: 100%;
  height: 100%;
}

.tower {
  transform-origin: 50% 100%;
}

.heat {
  position: absolute;
  background: radial-gradient(closest-side, var(--ember) 40%, var(--power-burn) 62%, transparent);
  opacity: calc(var(--weight) * 0.9);
  inset: -20% -38%;
  pointer-events: none;
}

.lit .heat {
  background: radial-gradient(closest-side, var(--brass-light) 35%, transparent);
  opacity: 0.7;
}

.buried {
  overflow: visible;
  fill: var(--ivory);
  stroke: var(--art-chestnut);
  stroke-width: 0.7;
  pointer-events: none;
}

rect:nth-child(3n) {
  fill: var(--art-parchment);
}

rect:nth-child(3n + 2) {
  fill: var(--art-silver);
}

/* It rides up on the cards beneath, and leans. */
.top {
  display: grid;
  place-items: center;
  transform: translate(calc(var(--weight) * 4%), calc(-2% - var(--weight) * 4%))
    rotate(calc(var(--weight) * 8deg)) scale(calc(0.9 + var(--weight) * 0.1));
}

.empty .top::before {
  width: var(--centre-card);
  height: calc(var(--centre-card) * 1.4);
  border: 0.1rem dashed var(--edge);
  border-radius: var(--card-radius);
  content: '';
}

.tossed {
  width: var(--centre-card);
  grid-area: 1 / 1;
  transform: translateX(calc(var(--offset) * var(--pile-step, 31%))) rotate(var(--skew));
  transition: transform 0.3s var(--ease);
}

.size {
  position: absolute;
  bottom: 0;
  left: 50%;
  padding: 0.1em 0.7em;
  border: 0.08em solid var(--brass);
  border-radius: 2em;
  font-size: max(0.75rem, var(--centre-card) * 0.12);
  font-weight: 700;
  line-height: 1.05;
  white-space: nowrap;
  transform: translateX(-50%);
}

.size:not(.tag) {
  background: var(--night);
}

b {
  font: 700 min(1.3em + var(--weight) * 1.2em, var(--centre-card) * 0.36) / 1 var(--font-display);
}

.threat .size:not(.tag) {
  border-color: var(--night);
  background: var(--ember);
  color: var(--ink);
  transform: translateX(-50%) rotate(-4deg);
}
</style>
