<script setup lang="ts">
import PlayingCard from '@renderer/cards/PlayingCard.vue'

/** The deck or the burned cards: face down, and as thick as they are many. */
defineProps<{ count: number; charred?: boolean }>()
</script>

<template>
  <span
    class="face-down-pile"
    :class="{ charred, empty: count === 0 }"
    :style="{ '--depth': Math.min(1, count / 36) }"
  >
    <PlayingCard v-if="count > 0" />
  </span>
</template>

<style scoped>
.face-down-pile {
  --thickness: calc(var(--depth) * var(--centre-card) * 0.05);

  position: relative;
  display: block;
  width: max(1.6rem, var(--centre-card) * 0.48);
  aspect-ratio: 5 / 7;
  border-radius: var(--card-radius);
  box-shadow:
    0 calc(var(--thickness) / 2) 0 var(--art-parchment),
    0 var(--thickness) 0 var(--art-edge),
    0 calc(var(--thickness) + 0.1rem) 0.35rem var(--shade);
}

.empty {
  box-shadow: inset 0 0 0 1px var(--edge);
  opacity: 0.5;
}

.charred:not(.empty) {
  box-shadow: 0 var(--thickness) 0 var(--night);
  rotate: 7deg;
}

.charred:not(.empty)::after {
  position: absolute;
  border-radius: inherit;
  background: radial-gradient(circle at 25% 15%, transparent, var(--night) 85%);
  box-shadow: inset 0 -0.1rem 0.25rem var(--power-burn);
  content: '';
  inset: -1px;
}
</style>
