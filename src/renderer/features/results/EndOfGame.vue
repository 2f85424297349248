<script setup lang="ts">
import { useTimeout, useTimeoutFn, whenever } from '@vueuse/core'
import { computed, inject, shallowRef, watch } from 'vue'
import { must } from '@core/base/result'
import type { GameView } from '@core/engine/shared/view'
import { policyOf } from '@core/party/shared/policy'
import type { PlayerInfo, TableView } from '@core/party/shared/view'
import { MIN_PLAYERS } from '@core/rules/options'
import { LAST_REVEAL_MS } from '@core/table/shared/animation-timing'
import { ChallengeEnd } from '@renderer/features/challenges'
import { LookBack } from '@renderer/features/history'
import { RoomOffer, useDealing } from '@renderer/features/lobby'
import { t } from '@renderer/locales/i18n'
import { SHOWN_FRAME } from '@renderer/session/frame'
import { asPlaced } from '@renderer/session/names'
import { leftOut } from '@renderer/session/players'
import { useVisit } from '@renderer/session/visit'
import { useNotices } from '@renderer/ui/notices'
import GameResults from './GameResults.vue'

/** The winning move stays in view this long, and the last game's podium this long before the evening's. */
const LAST_MOVE_MS = 1600
const LAST_GAME_MS = 8000

const props = defineProps<{ table: TableView; view: GameView; players: PlayerInfo[] }>()

const visit = useVisit()
const notices = useNotices()
const { deal, waiting } = useDealing(() => props.table)
const { isSet } = policyOf(props.table)
const hasEnough = computed(
  () => visit.everyone.filter((player) => player.cover !== 'left').length >= MIN_PLAYERS,
)
const { fresh } = must(inject(SHOWN_FRAME)).value
const isFresh = fresh !== null
const hasWaited = useTimeout(fresh?.events[0]?.type === 'flipped' ? LAST_REVEAL_MS + 900 : LAST_MOVE_MS)
const isEveningOver = computed(() => props.table.evening.isOver)
const showsEvening = shallowRef(isEveningOver.value && !isFresh)
const movingOn = useTimeoutFn(() => (showsEvening.value = isEveningOver.value), LAST_GAME_MS)
watch(isEveningOver, (isOver) => show(isOver))
/** The next deal begins a new evening, so none is offered until this one's podium has been shown. */
const isPodiumDue = shallowRef(isEveningOver.value && isFresh)
whenever(showsEvening, () => (isPodiumDue.value = false))
const mayDeal = computed(() => props.table.you.owner && !isSet && !isPodiumDue.value)

function show(evening: boolean): void {
  movingOn.stop()
  showsEvening.value = evening
}

function rematch(): void {
  void (hasEnough.value ? deal() : visit.ask({ type: 'toLobby' }))
}

async function endEvening(): Promise<void> {
  if (await notices.ask('endEvening')) await visit.ask({ type: 'endEvening' })
}
</script>

<template>
  <GameResults
    v-if="hasWaited || !isFresh"
    :class="{ set: isSet }"
    :table="table"
    :view="view"
    :players="players.map(asPlaced)"
    :is-of-evening="showsEvening && isEveningOver"
    :is-fresh="isFresh"
  >
    <p v-if="table.epoch" class="quiet taken-back">{{ t('takeBack.note', table.epoch) }}</p>
    <ChallengeEnd v-if="isSet" :table-id="table.id" />
    <button v-else-if="mayDeal" type="button" class="button primary rematch" @click="rematch">
      {{ t('results.rematch') }}
    </button>
    <p v-else-if="!table.you.owner" class="quiet clipped">{{ waiting }}</p>
    <button
      v-if="isEveningOver"
      type="button"
      class="button"
      :class="{ primary: isPodiumDue }"
      @click="show(!showsEvening)"
    >
      {{ t(showsEvening ? 'evening.showGame' : 'evening.show') }}
    </button>
    <template v-if="mayDeal">
      <button
        v-if="!isEveningOver && table.evening.games > 1"
        type="button"
        class="button"
        @click="endEvening"
      >
        {{ t('evening.end') }}
      </button>
      <button type="button" class="button" @click="visit.ask({ type: 'toLobby' })">
        {{ t('results.toLobby') }}
      </button>
      <RoomOffer v-if="leftOut(table).length > 0" :table="table" />
    </template>
    <LookBack :table="table" />
  </GameResults>
  <button v-else-if="mayDeal" type="button" class="button primary rematch early" @click="rematch">
    {{ t('results.rematch') }}
  </button>
</template>

<style scoped>
.taken-back {
  width: 100%;
  font-size: 0.9rem;
  text-align: center;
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
</style>
