<script setup lang="ts">
import { useResizeObserver } from '@vueuse/core'
import { onMounted, useTemplateRef } from 'vue'
import { shrinkToFit } from './shrink-to-fit'

const SIZES = 24
const SHRINK = 0.93

/** Centres what it holds, at the largest type that fits, up to `most` rem. That has to be measured in em. */
const props = defineProps<{ most: number }>()

const box = useTemplateRef('box')
const content = useTemplateRef('content')

function fit(): void {
  const sizes = Array.from({ length: SIZES }, (_, step) => props.most * SHRINK ** step)
  if (box.value && content.value) shrinkToFit(content.value, box.value, sizes)
}

onMounted(fit)
// A frame later, since an observer may not resize what it observes.
useResizeObserver([box, content], () => requestAnimationFrame(fit))
</script>

<template>
  <div ref="box" class="fit-box">
    <div ref="content" class="content"><slot /></div>
  </div>
</template>

<style scoped>
.fit-box {
  position: relative;
  min-width: 0;
  min-height: 0;
}

.content {
  position: absolute;
  top: 50%;
  left: 0;
  width: 100%;
  transform: translateY(-50%);
}
</style>
