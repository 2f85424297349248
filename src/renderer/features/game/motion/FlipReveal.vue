<script setup lang="ts">
import { onMounted, useTemplateRef } from 'vue'
import { must } from '@core/base/result'
import type { Options } from '@core/rules/options'
import { LAST_SUSPENSE_MS, SUSPENSE_MS } from '@core/table/shared/animation-timing'
import TableCard from '@renderer/cards/TableCard.vue'
import { t } from '@renderer/locales/i18n'
import { usePreferences } from '@renderer/session/preferences'
import { boxOf, CardPositions } from './card-positions'
import { displaced } from './flights'
import type { Flip } from './useFlipReveal'

const props = defineProps<{ flip: Flip; rules: Options; names: string[]; ownSeat?: number }>()

const preferences = usePreferences()
const element = useTemplateRef('element')

/** The card is lifted from its place on the table, which stays empty while it is held up. */
onMounted(() => {
  if (props.flip.turned || !props.flip.lay) return
  const { seat, index } = props.flip.lay
  const positions = new CardPositions(document.body)
  const lying = positions.at(`table-${seat}`).filter(({ cards }) => cards.length === 0)[index]
  const from = lying?.box ?? positions.find(`table-${seat}`)
  const card = must(element.value)
  lying?.element.animate({ opacity: [0, 0] }, props.flip.isLast ? LAST_SUSPENSE_MS : SUSPENSE_MS)
  const duration = props.flip.isLast ? 900 : 300
  if (from && !preferences.isStill)
    card.animate({ transform: [displaced(boxOf(card), from), 'none'] }, { duration, easing: 'ease-out' })
})
</script>

<template>
  <div v-if="flip.isLast" class="dimmer" :class="{ up: flip.turned }" />
  <div class="reveal" :class="{ last: flip.isLast }" aria-hidden="true">
    <span v-if="flip.isLast" class="spotlight" :class="{ triumph: flip.turned && flip.fits }" />
    <div ref="element" class="raised-card" data-spot="reveal">
      <TableCard v-if="flip.turned" class="turned" :cards="[flip.card]" :rules="rules" />
      <TableCard v-else class="trembling" :cards="[]" :rules="rules" />
      <span v-if="flip.turned" class="tag" :class="flip.fits ? 'bright' : 'warning'">
        {{ t(flip.fits ? 'table.fits' : flip.notLast ? 'table.notLast' : 'table.noLuck') }}
      </span>
      <span v-else-if="flip.isLast && flip.lay" class="tag whose-card clipped">
        {{
          t(`table.lastFlip.${flip.lay.seat === ownSeat ? 'own' : 'other'}`, { name: names[flip.lay.seat] })
        }}
      </span>
    </div>
  </div>
</template>

<style scoped>
.reveal {
  position: relative;
  z-index: 20;
  display: grid;
  grid-area: centre;
  place-items: center;
  pointer-events: none;
}

/* Beside the pile, so that the card it has to beat stays in sight. */
.raised-card,
.spotlight {
  position: absolute;
  width: calc(var(--centre-card) * 1.1);
  margin-left: calc(var(--centre-card) * 2.85);
}

.dimmer {
  position: fixed;
  z-index: 18;
  background: var(--veil);
  animation: dim 0.6s;
  inset: 0;
  pointer-events: none;
}

.up {
  opacity: 0.6;
}

.spotlight {
  height: calc(var(--centre-card) * 1.1);
  background: radial-gradient(closest-side, var(--brass-light) 30%, var(--brass-glow) 65%, transparent);
  transform: scale(1.6, 2.3);
  animation: dim 1.2s;
}

.triumph {
  background: radial-gradient(closest-side, var(--ivory) 50%, var(--brass) 70%, transparent);
}

.table-card {
  box-shadow: 0 0.35rem 0 var(--shade);
}

.trembling {
  animation: tremble 0.11s 0.25s linear infinite alternate;
}

.turned {
  animation: turn 0.22s ease-out;
}

.last .trembling {
  animation: dread 1.3s 0.9s linear;
}

.last .turned {
  animation-duration: 0.55s;
}

.tag {
  position: absolute;
  bottom: -0.6em;
  left: 50%;
  font-size: max(0.8rem, var(--centre-card) * 0.17);
  font-weight: 800;
  translate: -50%;
}

.whose-card {
  right: 0;
  left: auto;
  max-width: 300%;
  border: 1px solid var(--brass);
  color: var(--ivory);
  font-size: max(0.8rem, var(--centre-card) * 0.13);
  translate: none;
}

@keyframes dim {
  from {
    opacity: 0;
  }
}

@keyframes dread {
  20%,
  55% {
    transform: rotate(-1.5deg) scale(1.02);
  }

  40%,
  68% {
    transform: rotate(1.5deg) scale(1.04);
  }

  78%,
  93% {
    transform: rotate(-3deg) scale(1.07);
  }

  86% {
    transform: rotate(3deg) scale(1.07);
  }
}

@keyframes tremble {
  from {
    rotate: -2deg;
  }

  to {
    rotate: 2deg;
  }
}

@keyframes turn {
  from {
    transform: perspective(40rem) rotateY(90deg) scale(1.15);
  }
}
</style>
