<script setup lang="ts">
import { useRafFn } from '@vueuse/core'
import { type CSSProperties, shallowRef, useTemplateRef } from 'vue'

/** A tail on the bubble that holds it, and an arrowhead on the first part of the table that `subject` selects. */
const props = defineProps<{ subject: string }>()

/** In pixels. From further off, a tail would seem to point at whatever lies between. */
const TAIL_REACH = 40

const anchor = useTemplateRef('anchor')
const places = shallowRef<{ tail: CSSProperties | null; head: CSSProperties } | null>(null)

/** The point of a side that is nearest to `wanted`, clear of its rounded corners. */
const along = (wanted: number, length: number): string => `clamp(1.2rem, ${wanted}px, ${length}px - 1.2rem)`

function measure(): void {
  const bubble = anchor.value?.getBoundingClientRect()
  const subject = anchor.value?.closest('main')?.querySelector(props.subject)?.getBoundingClientRect()
  if (!bubble || !subject) return void (places.value = null)

  const [x, y] = [subject.x + subject.width / 2 - bubble.x, subject.y - bubble.y]
  const across = Math.max(bubble.left - subject.right, subject.left - bubble.right)
  const down = Math.max(bubble.top - subject.bottom, subject.top - bubble.bottom)
  const tail =
    across > down
      ? { left: x < 0 ? 0 : '100%', top: along(y, bubble.height) }
      : { left: along(x, bubble.width), top: y < 0 ? 0 : '100%' }
  const measured = {
    tail: Math.max(across, down) > TAIL_REACH ? null : tail,
    head: { left: `${x}px`, top: `${y}px` },
  }
  if (JSON.stringify(measured) !== JSON.stringify(places.value)) places.value = measured
}

// Cards are laid out, and then slide, after a tip has appeared, and no event tells of all that.
useRafFn(measure)
</script>

<template>
  <span ref="anchor" class="tip-pointer" aria-hidden="true">
    <template v-if="places">
      <i v-if="places.tail" class="tail" :style="places.tail" />
      <i class="head" :style="places.head"
        ><svg viewBox="0 0 20 16"><path d="M2 2h16l-8 12Z" /></svg
      ></i>
    </template>
  </span>
</template>

<style scoped>
.tip-pointer {
  position: absolute;
  z-index: -1;
  inset: 0;
  pointer-events: none;
}

.tail {
  position: absolute;
  width: 0.8rem;
  height: 0.8rem;
  background: var(--note);
  transform: translate(-50%, -50%) rotate(45deg);
}

.head {
  position: absolute;
  width: 1.3rem;
  fill: var(--note);
  stroke: var(--ink);
  stroke-width: 1.5;
  stroke-linejoin: round;
  transform: translate(-50%, -70%);
}

svg {
  display: block;
}

[data-shape='wide'] .head {
  width: 2rem;
}
</style>
