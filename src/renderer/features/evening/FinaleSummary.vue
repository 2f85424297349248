<script setup lang="ts">
import { computed, onMounted, shallowRef, useTemplateRef } from 'vue'
import type { EveningReport } from '@core/library/shared/evenings'
import { t } from '@renderer/locales/i18n'
import AppDialog from '@renderer/ui/AppDialog.vue'
import FitBox from '@renderer/ui/FitBox.vue'
import { frontDialog } from '@renderer/ui/gestures/focus'
import { useShape } from '@renderer/ui/useShape'
import { awardsInWords } from './award-words'
import AwardList from './AwardList.vue'
import EveningMilestones from './EveningMilestones.vue'
import EveningPodium from './EveningPodium.vue'
import { endInWords } from './length-words'
import { standingsOf } from './report'
import ReportButtons from './ReportButtons.vue'
import StandingsTable from './StandingsTable.vue'
import TakeHomeLink from './TakeHomeLink.vue'

const props = defineProps<{ report: EveningReport; me?: number | null }>()

const { shape } = useShape()
const isWide = computed(() => shape.value === 'wide')
const standings = computed(() => standingsOf(props.report))
const winner = computed(() => standings.value[0])
const awards = computed(() => awardsInWords(props.report))
const showsAwards = shallowRef(false)

const heading = useTemplateRef('heading')
onMounted(() => frontDialog() || heading.value?.focus({ preventScroll: true }))
</script>

<template>
  <div class="finale-summary" :class="{ many: standings.length > 14 }">
    <FitBox class="honours" :most="isWide ? 1.4 : 1">
      <h2 ref="heading" tabindex="-1">
        {{ t(winner?.id === me ? 'evening.youWin' : 'evening.theyWin', { name: winner?.name }) }}
      </h2>
      <p class="quiet">{{ endInWords(report.evening) }}</p>
      <EveningPodium :report="report" />
      <EveningMilestones :report="report" />
      <AwardList v-if="isWide && awards.length > 0" :awards="awards" />
    </FitBox>
    <StandingsTable v-if="isWide" :standings="standings" :evening="report.evening" :me="me" fitted />
    <div v-else class="scores" tabindex="0" role="group" :aria-label="t('evening.standings')">
      <StandingsTable :standings="standings" :evening="report.evening" :me="me" />
    </div>
    <div class="buttons row">
      <button v-if="!isWide && awards.length > 0" type="button" class="button" @click="showsAwards = true">
        {{ t('evening.awards') }}
      </button>
      <ReportButtons :report="report" :me="me" :compact="!isWide" />
      <TakeHomeLink />
    </div>
    <AppDialog v-if="showsAwards" :title="t('evening.awards')" wide @close="showsAwards = false">
      <AwardList :awards="awards" />
    </AppDialog>
  </div>
</template>

<style scoped>
.finale-summary {
  display: grid;
  gap: 0.5rem 1rem;
  grid-template: minmax(0, 1fr) auto / repeat(2, minmax(0, 1fr));
}

[data-shape='wide'] .finale-summary {
  gap: 1rem 2.5rem;
}

[data-shape='wide'] .finale-summary:not(.many) {
  grid-template-columns: minmax(0, 3fr) minmax(0, 2fr);
}

[data-shape='tall'] .finale-summary {
  grid-template: minmax(0, 6fr) minmax(0, 5fr) auto / minmax(0, 1fr);
}

h2,
p {
  text-align: center;
}

h2 {
  font-size: 1.7em;
  overflow-wrap: anywhere;
}

[data-shape='wide'] h2 {
  font-size: 2.4em;
}

[data-shape='wide'] .podium {
  margin-bottom: 0.6em;
  font-size: 1.25em;
}

.scores {
  position: relative;
  overflow-y: auto;
  outline-offset: -0.18rem;
}

.buttons {
  flex-wrap: wrap;
  justify-content: center;
  gap: 0.4rem;
  grid-column: 1 / -1;
}

:root:not([data-shape='wide']) .buttons :deep(.button:not(.round)) {
  padding: 0 0.8em;
  font-size: 0.95rem;
}
</style>
