<script setup lang="ts">
import { useTimeout, useTimeoutFn } from '@vueuse/core'
import { computed, inject } from 'vue'
import { must } from '@core/base/result'
import type { GameView } from '@core/engine/shared/view'
import { reportAt } from '@core/library/shared/evenings'
import { policyOf } from '@core/party/shared/policy'
import type { PlayerInfo, TableView } from '@core/party/shared/view'
import { MIN_PLAYERS } from '@core/rules/options'
import { LAST_REVEAL_MS } from '@core/table/shared/animation-timing'
import { ChallengeEnd } from '@renderer/features/challenges'
import { EveningFinale, useFinale } from '@renderer/features/evening'
import { NewsSpot } from '@renderer/features/game'
import { LookBack } from '@renderer/features/history'
import { useDealing } from '@renderer/features/lobby'
import { OtherTables, PredictionResults } from '@renderer/features/watching'
import { t } from '@renderer/locales/i18n'
import { SHOWN_FRAME } from '@renderer/session/frame'
import { asPlaced } from '@renderer/session/names'
import { useVisit } from '@renderer/session/visit'
import FinalsNote from './FinalsNote.vue'
import GameResults from './GameResults.vue'
import OwnerButtons from './OwnerButtons.vue'

/** The winning move stays in view this long. */
const LAST_MOVE_MS = 1600
/** And this long the result of a table that was only being watched, while its round goes on. */
const OTHER_RESULT_MS = 10_000

const props = defineProps<{ table: TableView; view: GameView; players: PlayerInfo[] }>()

const visit = useVisit()
const { next, label, deal, waiting } = useDealing(() => props.table)
const { isShown: showsFinale, isFresh: isFinaleDue, finish } = useFinale()
const { isSet, isShared } = policyOf(props.table)
const hasEnough = computed(
  () => visit.everyone.filter((player) => player.cover !== 'left').length >= MIN_PLAYERS,
)
const { fresh } = must(inject(SHOWN_FRAME)).value
const isFresh = fresh !== null
const hasWaited = useTimeout(fresh?.events[0]?.type === 'flipped' ? LAST_REVEAL_MS + 900 : LAST_MOVE_MS)
const inPlay = computed(() => props.table.round?.inPlay ?? 0)
/** The next deal begins a new evening, so none is offered until this one's finale has been shown. */
const mayDeal = computed(() => props.table.you.owner && !isSet && inPlay.value === 0 && !isFinaleDue.value)
const dealLabel = computed(() => (next.value === 'game' ? t('results.rematch') : label.value))

function rematch(): void {
  void (hasEnough.value ? deal() : visit.ask({ type: 'toLobby' }))
}

/** Someone with a table of their own goes back to it, and anyone else on to one that is still playing. */
function leaveOtherTable(): void {
  const { round } = props.table
  if (!round?.inPlay || round.own === round.table) return
  const playing = visit.tables.findIndex(({ phase }) => phase !== 'over') + 1
  void visit.ask({ type: 'watch', table: round.own ? null : playing || null })
}
useTimeoutFn(leaveOtherTable, OTHER_RESULT_MS, { immediate: isFresh })
</script>

<template>
  <section v-if="hasWaited || !isFresh" class="results" :aria-label="t('table.over')" data-covers>
    <NewsSpot in-flow />
    <EveningFinale
      v-if="showsFinale"
      :report="reportAt(table)"
      :is-fresh="isFinaleDue"
      :me="table.you.id"
      @ended="finish"
    />
    <GameResults v-else :table="table" :view="view" :players="players.map(asPlaced)" :is-fresh="isFresh">
      <FinalsNote v-if="table.finalists" :finalists="table.finalists" />
    </GameResults>
    <div v-if="!(showsFinale && isFinaleDue)" class="next row">
      <p v-if="table.epoch" class="quiet note">{{ t('takeBack.note', table.epoch) }}</p>
      <PredictionResults v-if="!showsFinale && isShared" />
      <ChallengeEnd v-if="isSet" :table-id="table.id" />
      <p v-else-if="inPlay > 0" class="playing" aria-live="polite">{{ t('results.stillPlaying', inPlay) }}</p>
      <button v-else-if="mayDeal" type="button" class="button primary rematch" @click="rematch">
        {{ dealLabel }}
      </button>
      <p v-else-if="!table.you.owner && !isFinaleDue" class="quiet clipped">{{ waiting }}</p>
      <button
        v-if="table.evening.isOver"
        type="button"
        class="button"
        :class="{ primary: isFinaleDue }"
        @click="showsFinale = !showsFinale"
      >
        {{ t(showsFinale ? 'evening.showGame' : 'evening.show') }}
      </button>
      <OwnerButtons v-if="mayDeal" :table="table" />
      <LookBack :table="table" />
    </div>
    <div v-if="inPlay > 0" class="tables"><OtherTables only-playing /></div>
  </section>
  <button
    v-else-if="mayDeal && !table.round && next === 'game'"
    type="button"
    class="button primary rematch early"
    @click="rematch"
  >
    {{ t('results.rematch') }}
  </button>
</template>

<style scoped>
.results {
  position: fixed;
  z-index: 21;
  top: 0;
  left: 0;
  display: flex;
  flex-direction: column;
  width: 100%;
  height: 100%;
  padding: max(44px, 2.75rem) 0.6rem 0.6rem;
  background: radial-gradient(ellipse 75% 60% at 50% 30%, var(--felt), var(--night)) var(--felt-dark);
  animation: unveil 0.35s both;
}

[data-shape='wide'] .results {
  padding: 3rem 3rem 1.5rem;
}

[data-shape='flat'] .results {
  padding: 0.4rem 0.6rem 0.4rem max(48px, 3.2rem);
}

.next {
  flex-wrap: wrap;
  justify-content: center;
  padding-top: 0.5rem;
}

[data-shape='tall'] .next {
  gap: 0.4rem;
}

[data-shape='tall'] .next :deep(.button) {
  padding: 0 0.8em;
  font-size: 0.95rem;
}

.tables {
  position: relative;
  flex: none;
  max-height: 25%;
  margin-top: 0.4rem;
  overflow-y: auto;
}

.note {
  width: 100%;
  font-size: 0.9rem;
  text-align: center;
}

.playing {
  font-weight: 700;
}

.rematch {
  font-size: 1.15rem;
}

/* It is there while the last move is still being watched, since a rematch waits for nothing. */
.early {
  position: fixed;
  z-index: 21;
  bottom: 0.6rem;
  left: calc(50% - 4rem);
  width: 8rem;
}

@keyframes unveil {
  from {
    opacity: 0;
  }
}
</style>
