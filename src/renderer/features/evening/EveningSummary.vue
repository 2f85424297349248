<script setup lang="ts">
import { computed } from 'vue'
import type { EveningReport } from '@core/library/shared/evenings'
import { loserOf } from '@core/party/shared/evening'
import type { PlayerInfo } from '@core/party/shared/view'
import { MAX_PLAYERS } from '@core/rules/options'
import { t } from '@renderer/locales/i18n'
import { foolTitle } from '@renderer/session/characters'
import { useNotices } from '@renderer/ui/notices'
import { awardsInWords } from './award-words'
import AwardList from './AwardList.vue'
import HeadToHead from './HeadToHead.vue'
import { standingsOf } from './report'
import StandingsTable from './StandingsTable.vue'
import WinnersPodium from './WinnersPodium.vue'

/** With `places`, the podium is that of one game. Without, it is the evening's, and has its awards and records. */
const props = defineProps<{ report: EveningReport | null; places?: PlayerInfo[]; me?: number | null }>()

const notices = useNotices()
const standings = computed(() => (props.report ? standingsOf(props.report) : []))
const title = computed(() => foolTitle({ settings: { foolTitle: props.report?.foolTitle } }))
const awards = computed(() => awardsInWords(props.report?.evening.awards ?? [], standings.value))
const leaders = computed(() => standings.value.slice(0, MAX_PLAYERS))
/** A game under way is sent without its head-to-head records. */
const hasRecords = computed(() => standings.value.some(({ ahead }) => Object.keys(ahead).length > 0))

async function savePicture(report: EveningReport): Promise<void> {
  try {
    await (await import('./picture')).savePicture(report, title.value)
  } catch {
    notices.warn(() => t('evening.noPicture'))
  }
}
</script>

<template>
  <div class="evening-summary" :class="{ crowded: (places ?? standings).length > 5, whole: !places }">
    <div class="stage stack">
      <slot name="heading" />
      <WinnersPodium
        v-if="places"
        v-slot="{ player }"
        :label="t('results.places')"
        :ranked="places"
        :fool="places.at(-1)?.id"
        :fool-title="title"
      >
        <slot :player="player" />
      </WinnersPodium>
      <template v-else-if="report">
        <WinnersPodium
          v-if="report.evening.isOver || 'finishedAt' in report"
          v-slot="{ player }"
          :label="t('evening.podium')"
          :ranked="leaders"
          :fool="loserOf(report.evening)"
          :fool-title="title"
        >
          <small>{{ t('evening.points', standings.find(({ id }) => id === player.id)?.points) }}</small>
        </WinnersPodium>
        <AwardList v-if="awards.length > 0" :awards="awards" />
      </template>
    </div>
    <div class="scores stack">
      <StandingsTable
        v-if="report?.evening.games"
        :standings="standings"
        :games="report.evening.games"
        :me="me"
      />
      <StandingsTable v-else-if="places" :standings="places.toSorted((a, b) => b.wins - a.wins)" :me="me" />
      <template v-if="report && !places && hasRecords">
        <HeadToHead :standings="leaders" />
        <button type="button" class="button" @click="savePicture(report)">
          {{ t('evening.savePicture') }}
        </button>
      </template>
    </div>
  </div>
</template>

<style scoped>
.evening-summary {
  display: grid;
  gap: 0.9rem 3rem;
  grid-template-columns: minmax(0, 1fr);
}

:root:not([data-shape='tall']) .evening-summary {
  align-items: center;
  grid-template-columns: minmax(0, 3fr) minmax(0, 2fr);
}

:root[data-shape='flat'] .evening-summary {
  align-items: start;
  column-gap: 1rem;
}

.podium {
  font-size: var(--podium-size, 1rem);
}

.scores {
  font-size: var(--scores-size, 1rem);
}

.crowded {
  --row-padding: 0.05em;
}

.button {
  align-self: center;
  font-size: 1rem;
}

small {
  font-size: 0.75em;
  line-height: 1.15;
  text-align: center;
}
</style>
