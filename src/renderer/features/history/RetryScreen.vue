<script setup lang="ts">
import { computed, onScopeDispose, shallowRef } from 'vue'
import { must } from '@core/base/result'
import { sightOf } from '@core/bots/bot'
import { BOT_LEVELS } from '@core/bots/shared/levels'
import { type Match, replay } from '@core/engine/match'
import type { GameRecord } from '@core/engine/record'
import type { SeatMove } from '@core/engine/shared/moves'
import type { Levels } from '@core/library/shared/history'
import { type Opponents, PracticeTable } from '@renderer/features/practice'
import { pageThinker } from '@renderer/host/ports'
import { t } from '@renderer/locales/i18n'
import IconButton from '@renderer/ui/IconButton.vue'
import { noteOn } from './mistake-words'
import type { Mistake } from './past-game'
import RetryResult from './RetryResult.vue'

const props = defineProps<{
  record: GameRecord
  step: number
  seat: number
  levels: Levels
  /** How the game itself ended, as far as its record goes. */
  places: number[]
  /** Its advice stands until the decision that it is about has passed. */
  mistake?: Mistake
  names: string[]
}>()
defineEmits<{ close: [] }>()

const earlier = replay({
  ...props.record,
  moves: props.record.moves.slice(0, props.step),
  takeBacks: undefined,
})
const start = must(earlier.ok ? earlier.value : null)
/** A bot plays as it did, and Normal stands in for a person, as at a live table. */
const levels = props.levels.map((written) => BOT_LEVELS.find((level) => level === written) ?? 'normal')
const players = props.record.players.map((name, seat) => ({
  name,
  level: seat === props.seat ? null : must(levels[seat]),
}))
const isAdvising = shallowRef(true)
const note = computed(() => (props.mistake && isAdvising.value ? noteOn(props.mistake, props.names) : null))
const isDone = shallowRef(false)

const thinker = pageThinker()
const opponents: Opponents = (match, seat) => thinker.think(must(levels[seat]), sightOf(match, seat))
onScopeDispose(() => thinker.close())

function onMove(move: SeatMove, { game }: Match, before: Match): void {
  // Others' arranging moves the game on, but not this player's decision.
  if (move.seat === props.seat || before.game.phase !== 'setup') isAdvising.value = false
  // Once the player has a place, there is nothing left to try for.
  isDone.value = game.places.includes(props.seat)
}

function tryAgain(restart: () => void): void {
  isAdvising.value = true
  isDone.value = false
  restart()
}
</script>

<template>
  <PracticeTable
    :start="start"
    :seat="seat"
    :seats="players"
    :opponents="opponents"
    :title="t('retry.title')"
    :back-label="t('retry.close')"
    :note="note"
    :paused="isDone"
    @move="onMove"
    @dismiss-note="isAdvising = false"
    @close="$emit('close')"
  >
    <template #bar="{ restart }">
      <IconButton icon="history" :label="t('retry.restart')" @click="tryAgain(restart)" />
    </template>
    <template #default="{ view, restart }">
      <RetryResult
        v-if="view.places.includes(seat)"
        :place="view.places.indexOf(seat) + 1"
        :place-before="places.indexOf(seat) + 1"
        @again="tryAgain(restart)"
        @close="$emit('close')"
      />
    </template>
  </PracticeTable>
</template>
