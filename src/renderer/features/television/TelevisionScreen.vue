<script setup lang="ts">
import { computed, shallowRef, watch } from 'vue'
import { reportAt } from '@core/library/shared/evenings'
import type { TableView } from '@core/party/shared/view'
import { EveningFinale, useFinale } from '@renderer/features/evening'
import { GameButtons } from '@renderer/features/game'
import { rulesName } from '@renderer/features/house-rules'
import { useDealing } from '@renderer/features/lobby'
import { PredictButton } from '@renderer/features/watching'
import { t } from '@renderer/locales/i18n'
import { useDialogs } from '@renderer/session/dialogs'
import type { Frame } from '@renderer/session/frame'
import { useNavigation } from '@renderer/session/navigation'
import TableBar from '@renderer/session/TableBar.vue'
import { useTelevision } from '@renderer/session/television'
import { useVisit } from '@renderer/session/visit'
import IconButton from '@renderer/ui/IconButton.vue'
import CloseUp from './CloseUp.vue'
import DealAnnouncement from './DealAnnouncement.vue'
import RoundShow from './RoundShow.vue'
import ScoreStrip from './ScoreStrip.vue'
import { isDecider } from './stakes'
import TableChoice from './TableChoice.vue'
import TelevisionLobby from './TelevisionLobby.vue'
import { useFixedTable } from './useFixedTable'
import { dealOf, useSituation } from './useSituation'

const props = defineProps<{ table: TableView; frame: Frame | null }>()

const visit = useVisit()
const dialogs = useDialogs()
const navigation = useNavigation()
const television = useTelevision()
const { label, isTooFew, deal } = useDealing(() => props.table)
const fixed = useFixedTable(props.table.id)
const situation = useSituation(() => props.table)
const finale = useFinale()
/** The lobby of an evening that ended earlier is for the next one. */
const hasEndedInLobby = shallowRef(false)
watch(
  () => props.table.evening.isOver,
  (isOver) => (hasEndedInLobby.value = isOver && !props.frame),
)
/** The results of a game at one table lead on to the finale by themselves. */
const showsFinale = computed(
  () => finale.isShown.value && (props.table.round !== undefined || hasEndedInLobby.value),
)
/** The deal to announce. A television that comes in later has the strip to tell it. */
const announced = computed<number | null>((before) => {
  const { evening, dealtIn } = situation.value
  const isSpecial = isDecider(situation.value) || (dealtIn !== null && evening.finals !== undefined)
  const now = dealOf(props.table)
  return isSpecial && (before === now || props.frame?.view.step === 0) ? now : null
})
/** The results of a game at one table have their own button for it. */
const mayDeal = computed(() => !props.frame || (props.table.round !== undefined && !situation.value.dealtIn))
</script>

<template>
  <div class="television" :class="{ stale: frame && visit.status !== 'online' }">
    <TableBar
      :title="frame && !table.round ? rulesName(frame.view.rules, frame.view.seats.length) : undefined"
      @leave="navigation.leave()"
    >
      <template v-if="table.you.owner">
        <button
          v-if="mayDeal"
          type="button"
          class="button"
          :class="{ primary: !isTooFew }"
          :aria-disabled="isTooFew"
          @click="deal()"
        >
          {{ label }}
        </button>
        <IconButton icon="crown" :label="t('seating.showControls')" @click="television.showsRoom = false" />
      </template>
      <TableChoice v-if="table.round" v-model="fixed" :tables="table.round.tables" />
      <template v-if="frame">
        <PredictButton v-if="frame.view.phase !== 'over'" :view="table" :game="frame.view" />
        <GameButtons :table="table" />
        <IconButton icon="people" :label="t('bar.table')" @click="dialogs.show('table')" />
      </template>
    </TableBar>
    <div class="stage">
      <main v-if="showsFinale" class="evening-end">
        <h1 class="visually-hidden">{{ t('app.title') }}</h1>
        <EveningFinale :report="reportAt(table)" :is-fresh="finale.isFresh.value" @ended="finale.finish" />
      </main>
      <TelevisionLobby v-else-if="!frame" :table="table" />
      <RoundShow v-else-if="table.round" :key="dealOf(table)" :table="table" :frame="frame" :fixed="fixed" />
      <CloseUp v-else :table="table" :frame="frame" />
      <DealAnnouncement v-if="announced !== null" :key="announced" :situation="situation" />
    </div>
    <ScoreStrip v-if="frame || showsFinale" :table="table" :situation="situation" />
  </div>
</template>

<style scoped>
.television,
.stage {
  position: relative;
  display: flex;
  flex: 1;
  flex-direction: column;
  min-height: 0;
}

/* The transform keeps whatever fills the window, as the results do, off the strip and its QR code. */
.stage {
  transform: translate(0, 0);
}

.evening-end {
  padding: var(--touch) 2.5rem 0.8rem;
  background: radial-gradient(ellipse 75% 60% at 50% 30%, var(--felt), var(--night)) var(--felt-dark);
}

.table-bar {
  position: absolute;
  z-index: 30;
  inset: 0.4rem 0.6rem auto;
}

/* A screen that may be out of date must not look as if it were live. */
.stale::after {
  position: fixed;
  z-index: 26;
  background: var(--veil);
  opacity: 0.7;
  content: '';
  inset: 0;
  pointer-events: none;
}
</style>
