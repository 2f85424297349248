<script setup lang="ts">
import { computed } from 'vue'
import { ownFace } from '@core/party/shared/characters'
import { nextMove } from '@core/puzzles/attempt'
import { gradeOf, PLAYER, type Puzzle } from '@core/puzzles/puzzle'
import { moveInWords, type Note } from '@renderer/features/game'
import { type Opponents, PracticeTable } from '@renderer/features/practice'
import { t } from '@renderer/locales/i18n'
import { labels, sentences } from '@renderer/locales/prose'
import { usePreferences } from '@renderer/session/preferences'
import { useProgress } from '@renderer/session/progress'
import { useShortcut } from '@renderer/session/useShortcut'
import { useShape } from '@renderer/ui/useShape'
import PlayedMove from './PlayedMove.vue'
import PuzzleButtons from './PuzzleButtons.vue'
import PuzzleEnd from './PuzzleEnd.vue'
import RulesLegend from './RulesLegend.vue'
import { nextUnsolved, numberOf, RIVALS } from './shelf'
import { useAttempt } from './useAttempt'

const { puzzle } = defineProps<{ puzzle: Puzzle }>()
const emit = defineEmits<{ open: [puzzle: Puzzle]; close: [] }>()

const DOCK_REM = { wide: 4.2, flat: 4.2, tall: 8.6 }

const preferences = usePreferences()
const progress = useProgress()
const { shape } = useShape()
const attempt = useAttempt(puzzle, (solved) => progress.tryPuzzle(puzzle.id, solved))
const { start, game, state, help, shownMove, playsItself } = attempt
const next = computed(() => nextUnsolved(progress.kept, puzzle))

const character = RIVALS[gradeOf(puzzle)]
const name = computed(() => t(`character.names.${character}`))
const players = computed(() => [
  { ...ownFace(preferences.chosen), level: null },
  { name: name.value, level: null, character },
])
const opponents: Opponents = ({ game }, seat) => nextMove(puzzle, state.value, game, seat)

function remark(): string {
  if (state.value === 'lost' || state.value === 'gambled')
    return t(`puzzles.note.${state.value}`, { name: name.value })
  if (help.value === 'solution') return t('puzzles.note.solution')
  if (shownMove.value) return moveInWords('made', shownMove.value, [])
  if (game.value.step > 0) return t('puzzles.note.onLine')
  const isBlind = game.value.seats.some(({ faceDown }) => faceDown.length > 0)
  return sentences([t('puzzles.note.goal'), isBlind && t('puzzles.note.blind')])
}

const note = computed((): Note | null =>
  game.value.phase === 'over' && state.value === 'solved'
    ? null
    : { text: remark(), move: shownMove.value ?? undefined, fixed: true },
)

useShortcut('h', attempt.hint)
useShortcut('u', attempt.restart)
</script>

<template>
  <PracticeTable
    :start="start"
    :seat="PLAYER"
    :seats="players"
    :opponents="opponents"
    :title="
      labels([
        t('puzzles.numbered', numberOf(puzzle)),
        shape === 'wide' && t(`puzzles.grade.${gradeOf(puzzle)}`),
      ])
    "
    :note="note"
    :dock-rem="DOCK_REM[shape]"
    shows-hands
    @move="(move, after) => attempt.moved(move, after.game)"
    @close="emit('close')"
  >
    <template #default="{ view, makeMove }">
      <PlayedMove
        v-if="playsItself && shownMove && view.step === game.step"
        :key="view.step"
        @due="makeMove(shownMove, view.step)"
      />
      <PuzzleEnd
        v-if="view.phase === 'over' && state === 'solved'"
        :puzzle="puzzle"
        :was-shown="help === 'solution'"
      />
    </template>
    <template #dock>
      <div class="puzzle-dock">
        <RulesLegend :puzzle="puzzle" />
        <PuzzleButtons
          :attempt="attempt"
          :has-next="Boolean(next)"
          @go-on="next ? emit('open', next) : emit('close')"
        />
      </div>
    </template>
  </PracticeTable>
</template>

<style scoped>
.puzzle-dock {
  display: flex;
  align-items: center;
  justify-content: space-between;
  gap: 0.35rem 1rem;
}

[data-shape='tall'] .puzzle-dock {
  flex: 1;
  flex-direction: column;
  align-items: stretch;
}

@media (max-height: 560px) and (min-aspect-ratio: 9/10) {
  [data-shape='tall']:not([data-zoomed-from]) .puzzle-dock {
    flex-direction: row;
    align-items: center;
  }
}
</style>
