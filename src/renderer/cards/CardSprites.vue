<script setup lang="ts">
import { computedAsync } from '@vueuse/core'
import { computed } from 'vue'
import type { Theme } from '@core/library/shared/preferences'
import type { Character } from '@core/party/shared/characters'
import { SUITS } from '@core/rules/cards'
import { BACK } from './art/back'
import { JACK, JESTER, KING, NICHE, QUEEN, SASH } from './art/courts'
import type { Layer } from './art/drawing'
import { aceOf } from './art/suits'

const props = defineProps<{ theme: Theme; earnedBack: Character | null }>()

const COURTS = { J: JACK, Q: QUEEN, K: KING, X: JESTER }

const DRAWINGS: Record<string, Layer[]> = {
  sash: SASH,
  ...Object.fromEntries(SUITS.map((suit) => [`A${suit}`, aceOf(suit)])),
  ...Object.fromEntries(Object.entries(COURTS).map(([rank, figure]) => [rank, [...NICHE, ...figure]])),
}

// The other backs are no part of a phone's first download. If they cannot be fetched, this one does in their colours.
const back = computedAsync(
  async () => {
    const { theme, earnedBack } = props
    if (earnedBack) return (await import('./art/rival-backs')).backOf(earnedBack)
    return theme === 'club' ? BACK : (await import('./art/theme-backs')).BACKS[theme]
  },
  BACK,
  { onError: () => undefined },
)
const drawings = computed(() => ({ ...DRAWINGS, back: back.value }))
</script>

<template>
  <svg class="card-sprites" width="0" height="0" aria-hidden="true">
    <defs>
      <g
        v-for="(layers, name) in drawings"
        :id="`card-art-${name}`"
        :key="name"
        stroke-linejoin="round"
        stroke-linecap="round"
      >
        <path v-for="(layer, index) in layers" :key="index" v-bind="layer" />
      </g>
    </defs>
  </svg>
</template>

<style scoped>
.card-sprites {
  position: absolute;
}
</style>
