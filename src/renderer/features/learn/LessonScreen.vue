<script setup lang="ts">
import { computed, shallowRef, triggerRef, watch } from 'vue'
import { must } from '@core/base/result'
import { type Match, stagedMatch } from '@core/engine/match'
import type { SeatMove } from '@core/engine/shared/moves'
import { Lesson, stageLesson } from '@core/lesson/lesson'
import { PUPIL } from '@core/lesson/setup'
import { ownFace } from '@core/party/shared/characters'
import { differences } from '@core/rules/options'
import { DEFAULT_PRESET, presetRules, type Rules, rulesFor } from '@core/rules/presets'
import { PracticeTable } from '@renderer/features/practice'
import { t } from '@renderer/locales/i18n'
import { sentences } from '@renderer/locales/prose'
import { useOwnTables } from '@renderer/session/own-tables'
import { usePreferences } from '@renderer/session/preferences'
import { useVisit } from '@renderer/session/visit'
import { useNotices } from '@renderer/ui/notices'
import LessonEnd from './LessonEnd.vue'
import { lineInWords } from './line-words'

/** The tutor's name picks its portrait, as any bot's does. */
const TUTOR = { name: 'Heron', level: 'easy' }

defineEmits<{ close: [] }>()

const visit = useVisit()
const ownTables = useOwnTables()
const notices = useNotices()
const players = [{ ...ownFace(usePreferences().chosen), level: null }, TUTOR]
const taken = shallowRef(fresh())
const isOver = shallowRef(false)

const note = computed(() => {
  const { lesson, start } = taken.value
  const { line, suggestion, opens } = lesson
  const said = line ? lineInWords(line, start.game.rules) : t('learn.watch', { name: TUTOR.name })
  const text = sentences([opens && t('learn.aim'), said])
  return { text, move: suggestion, fixed: true }
})

/** Those that the next game would be dealt by: this table's, or else the solo table's. */
function comingRules(): Rules {
  if (visit.table) return rulesFor(visit.table.rules, visit.table.seats.length)
  const solo = ownTables.saved?.solo
  return solo ? rulesFor(solo.rules, solo.bots.length + 1) : presetRules(DEFAULT_PRESET)
}

function fresh(): { lesson: Lesson; start: Match } {
  const dealt = stageLesson(comingRules())
  return { lesson: new Lesson(dealt), start: stagedMatch(dealt.game, dealt.events) }
}

function observe(move: SeatMove, { game, history }: Match): void {
  taken.value.lesson.observe(move, { game, events: must(history.at(-1)) })
  isOver.value = game.phase === 'over'
  triggerRef(taken)
}

function again(): void {
  taken.value = fresh()
  isOver.value = false
}

// Guests begin the lesson while the host is still choosing.
watch(
  () => visit.table?.rules,
  (now, before) => {
    if (!now || !before || differences(now, before).length === 0) return
    again()
    notices.remark(t('learn.newRules'))
  },
)
</script>

<template>
  <PracticeTable
    :start="taken.start"
    :seat="PUPIL"
    :seats="players"
    :opponents="({ game }) => taken.lesson.tutorMove(game)"
    :stack="(game, move) => taken.lesson.stackedFor(game, move)"
    :title="t('learn.title')"
    :note="isOver ? null : note"
    @move="observe"
    @close="$emit('close')"
  >
    <template #default="{ view }">
      <LessonEnd
        v-if="view.phase === 'over'"
        :has-won="view.places[0] === PUPIL"
        @again="again"
        @close="$emit('close')"
      />
    </template>
  </PracticeTable>
</template>
