<script setup lang="ts">
import { encode } from 'uqr'
import { computed } from 'vue'

const props = defineProps<{ text: string; label: string }>()

const code = computed(() => encode(props.text, { border: 3, ecc: 'M' }))
const path = computed(() =>
  code.value.data.flatMap((row, y) => row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : ''))).join(''),
)
</script>

<template>
  <svg class="qr-code" role="img" :aria-label="label" :viewBox="`0 0 ${code.size} ${code.size}`">
    <path :d="path" />
  </svg>
</template>

<style scoped>
.qr-code {
  display: block;
  flex: none;
  aspect-ratio: 1;
  border-radius: 6%;
  background: var(--ivory);
  fill: var(--night);
  shape-rendering: crispEdges;
}
</style>
