<script setup lang="ts">
import { useResizeObserver } from '@vueuse/core'
import { shallowRef, useTemplateRef, watch } from 'vue'
import { shrinkToFit } from '@renderer/ui/shrink-to-fit'

/** In rem. The first at which the whole title fits is taken. */
const SIZES = [1.05, 0.9, 0.75]

const props = defineProps<{ title?: string }>()

const room = useTemplateRef('room')
const words = useTemplateRef('words')
const hasRoom = shallowRef(true)

function fit(): void {
  const [box, text] = [room.value, words.value]
  if (!box || !text) return
  hasRoom.value = shrinkToFit(text, box, SIZES)
}

useResizeObserver(room, fit)
// Measuring new words is what fetches their typeface.
watch(
  [words, () => props.title],
  () => {
    fit()
    void document.fonts.ready.then(fit)
  },
  { flush: 'post' },
)
</script>

<template>
  <p ref="room" class="title">
    <span ref="words" :class="{ 'crowded-out': !hasRoom }">{{ title }}</span>
  </p>
</template>

<style scoped>
.title {
  display: flex;
  flex: 1;
  align-items: center;
  min-width: 0;
  height: var(--touch);
  overflow: hidden;
}

span {
  max-width: 100%;
  font: 700 1.05rem / 1.1 var(--font-display);
}

/* No title is better than a stump of one. */
.crowded-out {
  opacity: 0;
}
</style>
