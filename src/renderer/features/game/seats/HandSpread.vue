<script setup lang="ts">
import { computed } from 'vue'
import { t } from '@renderer/locales/i18n'
import { isLargeHand } from './seat-status'

/** Past this many, only the figure grows. */
const MOST_DRAWN = 30
const ONE_TIER = 14

const props = defineProps<{ count: number; seat: number }>()

const drawn = computed(() => Math.min(props.count, MOST_DRAWN))
/** A few cards make a neat fan. Many make a long one, and then a second tier that is losing its grip. */
const backs = computed(() =>
  Array.from({ length: drawn.value }, (_, index) => {
    const isBehind = index < drawn.value - ONE_TIER
    const [at, of] = isBehind
      ? [index, drawn.value - ONE_TIER]
      : [index - Math.max(0, drawn.value - ONE_TIER), Math.min(drawn.value, ONE_TIER)]
    const along = of > 1 ? at / (of - 1) : 0.5
    const lean = along - 0.5
    const tier = drawn.value > ONE_TIER ? (isBehind ? -20 + (at % 3) * 7 : 14) : 0
    const turn = lean * Math.min(60, of * 9) + (isBehind ? ((at * 5) % 7) * 6 - 18 : 0)
    return {
      left: `${along * 100}%`,
      transform: `translate(${-along * 100}%, ${tier + lean * lean * 50 - 5}%) rotate(${turn}deg)`,
    }
  }),
)
</script>

<template>
  <span
    class="hand"
    :class="{ 'large-hand': isLargeHand(count) }"
    role="img"
    :aria-label="t('seat.hand', count)"
  >
    <span
      class="backs"
      :class="{ none: count === 0 }"
      :style="{ '--drawn': drawn }"
      :data-spot="`hand-${seat}`"
    >
      <i v-for="(style, index) in backs" :key="index" :style="style" />
    </span>
    <b>{{ count }}</b>
  </span>
</template>

<style scoped>
.hand {
  display: flex;
  align-items: center;
  gap: 0.4em;
  min-width: 0;
  font-size: 1.15em;
  line-height: 1;
}

.backs {
  position: relative;
  flex: 0 1 auto;
  width: calc(0.8em + var(--drawn) * var(--hand-step, 0.1em));
  min-width: 0.85em;
  height: 1.2em;
}

i {
  position: absolute;
  width: 0.85em;
  height: 100%;
  border: max(1px, 0.06em) solid var(--ivory);
  border-radius: 0.12em;
  background: var(--back);
}

i:nth-child(even) {
  background: var(--back-shade);
}

.none {
  border: 1px dashed var(--edge);
  border-radius: 0.12em;
}

b {
  position: relative;
  font-weight: 800;
}

.large-hand b {
  padding: 0.08em 0.22em;
  border-radius: 0.3em;
  background: var(--ember);
  color: var(--ink);
  transform: rotate(6deg) scale(1.12);
}
</style>
