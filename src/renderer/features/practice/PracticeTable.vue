<script setup lang="ts">
import { computed, onScopeDispose, provide, watchEffect } from 'vue'
import type { Match } from '@core/engine/match'
import type { SeatMove } from '@core/engine/shared/moves'
import type { StackCards } from '@core/table/moves'
import { GameTable, type Note } from '@renderer/features/game'
import { IS_REPLAY } from '@renderer/session/characters'
import { useDialogs } from '@renderer/session/dialogs'
import { type StandalonePlayer, standalonePlayers } from '@renderer/session/players'
import TableBar from '@renderer/session/TableBar.vue'
import { useBack } from '@renderer/ui/back'
import { useShape } from '@renderer/ui/useShape'
import type { Opponents } from './practice-host'
import { usePracticeGame } from './usePracticeGame'

const props = defineProps<{
  /** Another object here starts the game anew, as the slots' `restart` does. */
  start: Match
  seat: number
  /** In the order of the game's seats. */
  seats: StandalonePlayer[]
  opponents: Opponents
  /** May arrange cards that the player cannot see, just before a move is made. */
  stack?: StackCards
  title: string
  /** Names the bar's exit, in place of `Leave`. */
  backLabel?: string
  /** Stands where tips do, and lights the cards of its move. */
  note?: Note | null
  /** The other seats wait. */
  paused?: boolean
  /** A lone opponent's hand lies open, and no face-down card does. */
  showsHands?: boolean
  /** The least height of the `dock` slot, below the table. */
  dockRem?: number
}>()
const emit = defineEmits<{
  /** Any seat's, at once. A blind flip is shown a beat later: the slots' `view` keeps in step with that. */
  move: [move: SeatMove, after: Match, before: Match]
  dismissNote: []
  /** Back, or the bar's `Leave`. */
  close: []
}>()

const dialogs = useDialogs()
const { reserved } = useShape()
const { frame, attempt, makeMove, restart } = usePracticeGame(props, (...told) => emit('move', ...told))
const players = computed(() => standalonePlayers(props.seats))

provide(IS_REPLAY, true)
useBack('screen', () => emit('close'))
watchEffect(() => (dialogs.practisedRules = props.start.game.rules))
watchEffect(() => (reserved.value = props.dockRem ?? 0))
onScopeDispose(() => {
  dialogs.practisedRules = null
  reserved.value = 0
})
</script>

<template>
  <GameTable
    v-if="frame"
    :key="attempt"
    :frame="frame"
    :players="players"
    :make-move="makeMove"
    :note="note"
    @dismiss-note="emit('dismissNote')"
  >
    <template #bar="{ view }">
      <TableBar :title="title" :back-label="backLabel" :busy="Boolean($slots.bar)" @leave="emit('close')">
        <slot name="bar" :view="view" :restart="restart" />
      </TableBar>
    </template>
    <template #default="{ view }"
      ><slot :view="view" :players="players" :restart="restart" :make-move="makeMove"
    /></template>
  </GameTable>
  <section v-if="dockRem" class="dock" :aria-label="title" :style="{ minHeight: `${dockRem}rem` }">
    <slot name="dock" :restart="restart" />
  </section>
</template>

<style scoped>
.dock {
  padding: 0.3rem 0.7rem;
}
</style>
