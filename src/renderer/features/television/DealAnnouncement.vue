<script setup lang="ts">
import { useTimeout } from '@vueuse/core'
import { t } from '@renderer/locales/i18n'
import type { Situation } from './stakes'
import { stakesInWords } from './stakes-words'

const SHOWN_MS = 4000

/** It announces a decider or the finals. The strip goes on saying the same, so a screen reader is spared it. */
defineProps<{ situation: Situation }>()

const isDone = useTimeout(SHOWN_MS)
</script>

<template>
  <div v-if="!isDone" class="announcement" aria-hidden="true">
    <b>{{ t(situation.evening.finals ? 'television.finals' : 'television.decider') }}</b>
    <p>{{ stakesInWords(situation) }}</p>
  </div>
</template>

<style scoped>
.announcement {
  position: absolute;
  z-index: 28;
  top: 32%;
  left: 0;
  width: 100%;
  padding: 2rem 4rem 2.4rem;
  border: solid var(--brass);
  border-width: 0.25rem 0;
  background: var(--night);
  box-shadow: 0 0 6rem 3rem var(--veil);
  text-align: center;
  animation: appear 0.5s var(--ease);
  pointer-events: none;
}

b {
  color: var(--brass);
  font: 700 6.5rem / 1.15 var(--font-display);
}

p {
  font-size: 2.2rem;
  overflow-wrap: anywhere;
}
</style>
