<script setup lang="ts">
import { useElementSize, useEventListener } from '@vueuse/core'
import { useTemplateRef, watch } from 'vue'
import { shrinkToFit } from '@renderer/ui/shrink-to-fit'

/** In rem, the largest first. */
const SIZES = [1.6, 1.4, 1.25, 1.1, 0.95, 0.8, 0.7]
const SMALL_SIZES = SIZES.slice(2)

const props = defineProps<{ name: string; isSmall: boolean }>()

const room = useTemplateRef('room')
const words = useTemplateRef('words')
const { width } = useElementSize(room)

/** Takes the largest size at which the whole name shows, and breaks a word only if there is none. */
function fit(): void {
  const [box, text] = [room.value, words.value]
  if (!box || !text) return
  text.style.overflowWrap = 'normal'
  if (!shrinkToFit(text, box, props.isSmall ? SMALL_SIZES : SIZES)) text.style.overflowWrap = 'anywhere'
}

watch([() => props.name, () => props.isSmall, width], fit, { flush: 'post' })
useEventListener(document.fonts, 'loadingdone', fit)
</script>

<template>
  <p ref="room" class="name">
    <bdi ref="words" translate="no">{{ name }}</bdi>
  </p>
</template>

<style scoped>
.name {
  display: flex;
  max-height: 2.9rem;
  overflow: hidden;
  font: 700 1.6rem / 1.12 var(--font-display);
}

bdi {
  width: 100%;
  margin-bottom: auto;
}
</style>
