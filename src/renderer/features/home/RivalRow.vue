<script setup lang="ts">
import { computed } from 'vue'
import { RUNGS } from '@core/challenges/shared/rungs'
import type { Expression } from '@core/party/shared/characters'
import { backOf } from '@renderer/cards/art/rival-backs'
import CardBack from '@renderer/cards/CardBack.vue'
import CharacterArt from '@renderer/cards/CharacterArt.vue'
import { useLadder } from '@renderer/session/challenges'
import { useShape } from '@renderer/ui/useShape'

const ON_A_PHONE = 5
/** How far the outermost sit from the middle, as a share of the way to the table's end. */
const REACH = { wide: 0.8, tall: 0.6, flat: 0.3 }

const { shape } = useShape()
const { climbed, next } = useLadder()

/** In the ladder's order. A phone shows those around the next rival. */
const seated = computed(() => {
  const count = shape.value === 'wide' ? RUNGS.length : ON_A_PHONE
  const first = Math.max(0, Math.min(RUNGS.indexOf(next.value) - (count >> 1), RUNGS.length - count))
  return RUNGS.slice(first, first + count).map((rung, seat) => {
    const across = REACH[shape.value] * ((2 * seat) / (count - 1) - 1)
    const isBeaten = first + seat < climbed.value
    const isNext = rung === next.value && !isBeaten
    const expression: Expression | undefined = isBeaten ? 'happy' : isNext ? 'smug' : undefined
    const style = { '--across': across, '--drop': 1 - Math.sqrt(1 - across ** 2), '--seat': seat }
    return { character: rung.character, isBeaten, isNext, expression, style }
  })
})
</script>

<template>
  <div class="rivals" aria-hidden="true">
    <div v-for="{ character, isNext, expression, style } in seated" :key="character" :style="style">
      <CharacterArt
        class="rival"
        :class="{ next: isNext }"
        :character="character"
        :expression="expression"
        bust
      />
    </div>
    <div class="table felt" />
    <div v-for="{ character, isBeaten, style } in seated" :key="character" :style="style">
      <CardBack v-if="isBeaten && shape === 'wide'" :layers="backOf(character)" />
    </div>
  </div>
</template>

<style scoped>
/* This box is the table's. Its far rim is half an ellipse of height --curve, and the rivals sit along that. */
.rivals {
  position: relative;
  z-index: -1;
  pointer-events: none;
}

.table {
  position: absolute;
  border: var(--rim) solid var(--rail);
  border-radius: 50% / var(--curve);
  box-shadow:
    inset 0 0 0 0.1rem var(--brass-dark),
    inset 0 0.35rem 0 0.2rem var(--shade),
    0 0 0 0.1rem var(--line),
    0 var(--rim) 0 0.15rem var(--shade);
  inset: 0;
}

.rival,
.card-back {
  position: absolute;
  top: calc(var(--drop) * var(--curve));
  left: calc(50% + var(--across) * 50%);
}

.rival {
  width: var(--face);
  height: var(--face);
  margin: calc(var(--face) * -0.88) calc(var(--face) / -2);
  overflow: visible;
  transform: rotate(calc(var(--across) * var(--lean)));
  transform-origin: 50% 88%;
  animation: sit-up 0.45s calc(var(--seat) * 30ms) var(--ease) backwards;
}

.next {
  background: radial-gradient(closest-side, var(--brass-light), var(--brass-glow) 70%, transparent);
  transform: rotate(calc(var(--across) * var(--lean))) scale(1.22);
}

.card-back {
  width: 1.9rem;
  height: 2.66rem;
  margin: 1.7rem -0.95rem;
  transform: translateX(calc(var(--across) * -1.2rem)) rotate(calc(var(--across) * var(--lean)));
}

/* On a phone the table runs off the screen. */
:root:not([data-shape='wide']) .table {
  border-width: var(--rim) 0 0;
  border-bottom-right-radius: 0;
  border-bottom-left-radius: 0;
  box-shadow:
    inset 0 0.1rem 0 var(--brass-dark),
    inset 0 0.5rem 0 var(--shade);
}

@keyframes sit-up {
  from {
    transform: translateY(85%);
  }
}
</style>
