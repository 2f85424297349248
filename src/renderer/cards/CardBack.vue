<script setup lang="ts">
import type { Layer } from './art/drawing'
import './art/palette.css'

/** Any back, where a `PlayingCard` has the one that is in use. */
defineProps<{ layers: Layer[] }>()
</script>

<template>
  <svg
    class="card-back"
    viewBox="-100 -140 200 280"
    stroke-linejoin="round"
    stroke-linecap="round"
    aria-hidden="true"
  >
    <rect x="-100" y="-140" width="200" height="280" rx="16" />
    <path v-for="(layer, index) in layers" :key="index" v-bind="layer" />
  </svg>
</template>

<style scoped>
.card-back {
  display: block;
  border-radius: var(--card-radius);
  box-shadow: var(--card-shadow);
}

rect {
  fill: var(--ivory);
}
</style>
