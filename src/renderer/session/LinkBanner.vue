<script setup lang="ts">
import { computed } from 'vue'
import { policyOf } from '@core/table/terms/policy'
import type { TableView } from '@core/table/terms/view'
import { t } from '@renderer/locales/i18n'
import { useVisit } from './visit'

const props = defineProps<{ table: TableView }>()

const visit = useVisit()

const trouble = computed(() => {
  const { game, paused, held, unsaved, you } = props.table
  if (visit.link === 'closed') {
    const isSaved = (game && game.phase !== 'over') || policyOf(props.table).keepsEvening
    return t(isSaved ? 'link.closedForNow' : 'link.closedForGood')
  }
  if (visit.link !== 'online') return t(`link.${visit.link}`)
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
