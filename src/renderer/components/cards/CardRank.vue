<script setup lang="ts">
import { JOKER, type Rank } from '@shared/cards'
import { dots, placed } from './art/drawing'
import { JESTER_CAP } from './art/suits'

defineProps<{ rank: Rank }>()

const CAP = placed(JESTER_CAP + dots(8, [0, -40], [-48, 13], [48, 13]), [0, -22], 0.48)
</script>

<template>
  <path v-if="rank === JOKER" :d="CAP" />
  <text v-else-if="rank === 'T'" class="rank ten" x="-2" transform="scale(.86 1)">10</text>
  <text v-else class="rank">{{ rank }}</text>
</template>

<style scoped>
.rank {
  font: 700 62px var(--font-display);
  letter-spacing: 0;
  text-anchor: middle;
  /* Otherwise the glyphs are hinted afresh, and shimmer, as a card scales. */
  text-rendering: geometricPrecision;
}

.ten {
  letter-spacing: -4px;
}
</style>
