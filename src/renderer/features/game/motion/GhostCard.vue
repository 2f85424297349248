<script setup lang="ts">
import { onMounted, shallowRef, useTemplateRef } from 'vue'
import { must } from '@core/base/result'
import type { Options } from '@core/rules/options'
import TableCard from '@renderer/cards/TableCard.vue'
import { flyGhost, homeOf } from './flights'
import type { Ghost } from './motion-plan'

const props = defineProps<{ ghost: Ghost; index: number; rules: Options }>()

const element = useTemplateRef('element')
const hasLanded = shallowRef(false)
const { x, y, width } = homeOf(props.ghost)

onMounted(() => {
  flyGhost(must(element.value), props.ghost, props.index).onfinish = () => (hasLanded.value = true)
})
</script>

<template>
  <div
    v-if="!hasLanded"
    ref="element"
    class="ghost"
    :style="{ left: `${x - width / 2}px`, top: `${y - width * 0.7}px`, width: `${width}px` }"
  >
    <TableCard :cards="ghost.card ? [ghost.card] : []" :rules="rules" />
    <span v-if="ghost.burning" class="scorch" :style="{ animationDelay: `${ghost.burning.at}ms` }" />
  </div>
</template>

<style scoped>
.ghost {
  position: absolute;
}

.scorch {
  position: absolute;
  border-radius: var(--card-radius);
  background: linear-gradient(to top, var(--night) 15%, var(--power-burn) 65%, var(--brass));
  animation: scorch 0.45s ease-in both;
  inset: 0;
}

@keyframes scorch {
  from {
    opacity: 0;
  }
}
</style>
