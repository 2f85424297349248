<script setup lang="ts">
import { computed } from 'vue'
import { t } from '../i18n'
import { useVisit } from '../stores/visit'

const visit = useVisit()

const trouble = computed(() => {
  if (visit.link !== 'online') return t(`link.${visit.link}`)
  if (visit.table?.paused) return t('link.paused')
  return visit.table?.unsaved && visit.table.you.owner ? t('link.unsaved') : null
})
</script>

<template>
  <aside v-if="trouble" class="banner" :aria-label="t('link.label')">
    <p role="alert">{{ trouble }}</p>
  </aside>
</template>

<style scoped>
.banner {
  position: absolute;
  z-index: 35;
  top: 3rem;
  width: fit-content;
  max-width: calc(100% - 1rem);
  margin: auto;
  padding: 0.5rem 1.1rem;
  border-radius: 1.2rem;
  background: var(--ember);
  box-shadow: 0 0.3rem 1rem var(--shade);
  color: var(--ink);
  font-weight: 750;
  text-align: center;
  inset-inline: 0;
  pointer-events: none;
}
</style>
