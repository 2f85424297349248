<script setup lang="ts">
import { shallowRef, watch } from 'vue'

/** It unfolds by itself when `open` comes to hold, but only the reader folds it. */
const props = defineProps<{ title: string; note?: string; open?: boolean }>()

const isOpen = shallowRef(props.open)
watch(
  () => props.open,
  (open) => (isOpen.value ||= open),
)
</script>

<template>
  <details :open="isOpen" @toggle="isOpen = ($event.target as HTMLDetailsElement).open">
    <summary>
      {{ title }}
      <small v-if="note" class="quiet">{{ note }}</small>
    </summary>
    <!-- Chromium still lays out what a closed `details` holds, and the arrows would try to stop there. -->
    <div v-show="isOpen" class="stack"><slot /></div>
  </details>
</template>

<style scoped>
summary {
  min-height: var(--touch);
  padding: 0.75rem 0;
  cursor: pointer;
  font-weight: 650;
}

[open] summary {
  margin-bottom: 0.4rem;
}

small {
  display: block;
  font-size: 0.82rem;
  font-weight: 400;
}
</style>
