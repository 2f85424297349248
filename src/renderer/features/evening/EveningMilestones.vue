<script setup lang="ts">
import { computed } from 'vue'
import type { EveningReport } from '@core/library/shared/evenings'
import { MILESTONES } from '@core/party/shared/regulars'
import { t } from '@renderer/locales/i18n'
import { portrayed, withShownNames } from '@renderer/session/names'
import { useVisit } from '@renderer/session/visit'

const props = defineProps<{ report: EveningReport }>()

const visit = useVisit()
const lines = computed(() => {
  const milestones = (visit.regulars?.milestones ?? []).flatMap((milestone) => {
    const kind = MILESTONES.find((known) => known === milestone.kind)
    return kind ? t(`regulars.milestone.${kind}`, { name: portrayed(milestone).name, n: milestone.run }) : []
  })
  const [most] = withShownNames(props.report.evening.forfeits ?? [])
  return [...milestones, ...(most ? [t('forfeits.most', { name: most.name, n: most.drawn })] : [])]
})
</script>

<template>
  <ul v-if="lines.length > 0" :aria-label="t('regulars.milestones')">
    <li v-for="line in lines" :key="line">{{ line }}</li>
  </ul>
</template>

<style scoped>
ul {
  display: flex;
  flex-wrap: wrap;
  justify-content: center;
  gap: 0.3em;
  margin-block: 0.4em;
}

li {
  padding: 0.2em 0.8em;
  border: 1px solid var(--brass-dark);
  border-radius: 1em;
  background: var(--glass);
  color: var(--brass-light);
  font-weight: 650;
  overflow-wrap: anywhere;
}
</style>
