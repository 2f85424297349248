<script setup lang="ts">
import confetti from 'canvas-confetti'
import { onWatcherCleanup, useTemplateRef, watch } from 'vue'

const COLOURS = ['--brass', '--brass-light', '--ivory', '--ember']

const canvas = useTemplateRef('canvas')
watch(canvas, (shown) => shown && onWatcherCleanup(throwConfetti(shown)))

/** Throws confetti from both sides, and gives a function that clears it away. */
function throwConfetti(canvas: HTMLCanvasElement): () => void {
  const style = getComputedStyle(canvas)
  const colors = COLOURS.map((name) => style.getPropertyValue(name).trim())
  // A worker would need a script from a blob, which the page's policy forbids.
  const throwSome = confetti.create(canvas, { resize: true, useWorker: false })
  for (const x of [0, 1]) {
    void throwSome({
      colors,
      particleCount: 45,
      spread: 55,
      startVelocity: 60,
      angle: 65 + 50 * x,
      origin: { x, y: 0.9 },
    })
  }
  return throwSome.reset
}
</script>

<template>
  <canvas ref="canvas" aria-hidden="true" />
</template>

<style scoped>
canvas {
  position: absolute;
  top: 0;
  left: 0;
  width: 100%;
  height: 100%;
  pointer-events: none;
}
</style>
