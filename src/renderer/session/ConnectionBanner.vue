<script setup lang="ts">
import { computed } from 'vue'
import type { TableView } from '@core/party/shared/view'
import { t } from '@renderer/locales/i18n'
import { useVisit } from './visit'

const props = defineProps<{ table: TableView }>()

const visit = useVisit()

const trouble = computed(() => {
  const { paused, held, unsaved, you } = props.table
  if (visit.status === 'closed') return t('link.closedForNow')
  if (visit.status !== 'online') return t(`link.${visit.status}`)
  if (paused && !held && !visit.isUndecided) return t('link.paused')
  return unsaved && you.owner ? t('link.unsaved') : null
})
</script>

<template>
  <p v-if="trouble" class="banner" role="alert">{{ trouble }}</p>
</template>

<style scoped>
.banner {
  padding: 0.5rem 1.1rem;
  border-radius: 1.2rem;
  background: var(--ember);
  box-shadow: 0 0.3rem 1rem var(--shade);
  color: var(--ink);
  font-weight: 750;
  text-align: center;
}
</style>
