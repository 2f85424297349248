<script setup lang="ts">
import { computed } from 'vue'
import type { EveningReport } from '@core/library/shared/evenings'
import type { PlayerInfo } from '@core/party/shared/view'
import { MAX_PLAYERS } from '@core/rules/options'
import { t } from '@renderer/locales/i18n'
import { foolTitle } from '@renderer/session/characters'
import FitBox from '@renderer/ui/FitBox.vue'
import { useShape } from '@renderer/ui/useShape'
import { awardsInWords } from './award-words'
import AwardList from './AwardList.vue'
import EveningPodium from './EveningPodium.vue'
import { endInWords } from './length-words'
import { standingsOf } from './report'
import ReportButtons from './ReportButtons.vue'
import StandingsTable from './StandingsTable.vue'
import WinnersPodium from './WinnersPodium.vue'

/** With `places`, the podium is that of one game. Without, it is the evening's, and has its awards and records. */
const props = defineProps<{ report: EveningReport; places?: PlayerInfo[]; me?: number | null }>()

const { shape } = useShape()
const standings = computed(() => standingsOf(props.report))
const awards = computed(() => awardsInWords(props.report))
/** A game under way is sent without its head-to-head records. */
const hasRecords = computed(() => standings.value.some(({ ahead }) => Object.keys(ahead).length > 0))
/** A television cannot be scrolled, so on a wide screen a game's results fit themselves to their box. */
const isFitted = computed(() => shape.value === 'wide' && props.places !== undefined)
</script>

<template>
  <div
    class="evening-summary"
    :class="{ crowded: standings.length > 5, long: standings.length > MAX_PLAYERS, filling: isFitted }"
  >
    <div class="stage stack">
      <slot name="heading" />
      <component :is="isFitted ? FitBox : 'div'" v-if="places" v-bind="isFitted ? { most: 1.8 } : {}"
        ><WinnersPodium
          v-slot="{ player }"
          :label="t('results.places')"
          :ranked="places"
          :fool="places.at(-1)?.id"
          :fool-title="foolTitle({ settings: report })"
        >
          <slot :player="player" /> </WinnersPodium
      ></component>
      <template v-else>
        <template v-if="report.evening.isOver || 'finishedAt' in report">
          <p class="length quiet">{{ endInWords(report.evening) }}</p>
          <EveningPodium :report="report" />
        </template>
        <AwardList v-if="awards.length > 0" :awards="awards" />
        <div v-if="hasRecords" class="buttons row"><ReportButtons :report="report" :me="me" /></div>
      </template>
      <slot name="below" />
    </div>
    <div class="scores">
      <slot v-if="$slots.scores" name="scores" />
      <StandingsTable
        v-else-if="standings.length > 0"
        :standings="standings"
        :evening="report.evening"
        :me="me"
        :fitted="isFitted"
      />
      <StandingsTable
        v-else-if="places"
        :fitted="isFitted"
        :standings="places.toSorted((a, b) => b.wins - a.wins)"
        :me="me"
      />
    </div>
  </div>
</template>

<style scoped>
.evening-summary {
  display: grid;
  gap: 0.6rem 3rem;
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

:root[data-shape='wide'] .long {
  align-items: start;
}

:root[data-shape='wide'] .filling {
  align-items: stretch;
  height: 100%;
  grid-template-rows: minmax(0, 1fr);
}

:root[data-shape='wide'] .filling.long {
  grid-template-columns: repeat(2, minmax(0, 1fr));
}

.filling .stage {
  justify-content: center;
}

.stage > .fit-box {
  --podium-size: 1em;

  flex: 0 1 30rem;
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

.length {
  text-align: center;
}

.buttons {
  flex-wrap: wrap;
  justify-content: center;
}
</style>
