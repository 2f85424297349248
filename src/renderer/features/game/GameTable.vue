<script setup lang="ts">
import { useElementSize } from '@vueuse/core'
import { computed, provide, useTemplateRef } from 'vue'
import { must } from '@core/base/result'
import type { PlayerInfo } from '@core/party/shared/view'
import { t } from '@renderer/locales/i18n'
import { type Frame, SHOWN_FRAME } from '@renderer/session/frame'
import { usePreferences } from '@renderer/session/preferences'
import { onDemand } from '@renderer/ui/on-demand'
import { useShape } from '@renderer/ui/useShape'
import TableCentre from './centre/TableCentre.vue'
import MoveLog from './guidance/MoveLog.vue'
import TipBubble from './guidance/TipBubble.vue'
import { type Note, subjectOf, tipInWords } from './guidance/tips'
import TurnPrompt from './guidance/TurnPrompt.vue'
import { usePressedCard } from './guidance/usePressedCard'
import { useTip } from './guidance/useTip'
import { useTurnAlert } from './guidance/useTurnAlert'
import { landedBy } from './motion/effects'
import FlipReveal from './motion/FlipReveal.vue'
import MotionLayer from './motion/MotionLayer.vue'
import { useFlipReveal } from './motion/useFlipReveal'
import { useMotion } from './motion/useMotion'
import OwnPlace from './own/OwnPlace.vue'
import { provideDragging } from './own/useDragging'
import { type MakeMove, provideMoveInput } from './own/useMoveInput'
import { useOwnCards } from './own/useOwnCards'
import { useTableKeys } from './own/useTableKeys'
import LastCardCall from './seats/LastCardCall.vue'
import { isCrowd, otherSeats } from './seats/seat-layout'
import { SHOWN_FOOL } from './seats/seat-status'
import SeatsAcross from './seats/SeatsAcross.vue'
import SeatsAround from './seats/SeatsAround.vue'
import TableTop from './TableTop.vue'
import './forced-colours.css'
import './game-table.css'
import './right-to-left.css'

/** The table knows nothing of sockets. Without `makeMove` it is only looked at. */
const props = defineProps<{
  frame: Frame
  players: PlayerInfo[]
  fool?: number | null
  makeMove?: MakeMove
  endsAt?: number | null
  note?: Note | null
}>()
defineEmits<{ dismissNote: [] }>()

const CardTooltip = onDemand(() => import('./guidance/CardTooltip.vue'))
const SpokenMoves = onDemand(() => import('./speech/SpokenMoves.vue'))

const preferences = usePreferences()
const root = useTemplateRef('root')
const { shape } = useShape()
const { shown, flip } = useFlipReveal(() => props.frame)
const view = computed(() => shown.value.view)
const names = computed(() => props.players.map((player) => player.name))
const hasTwoRows = computed(
  () => otherSeats(view.value).length > 2 && !isCrowd(view.value, Boolean(shown.value.secrets)),
)
const isPlayed = props.makeMove !== undefined
const isLive = computed(() => isPlayed && shown.value === props.frame)
const isAwaitingFlip = computed(() => flip.value?.turned === false)
// The hat changes hands with the last move, and would tell of a win before its card is turned.
const shownFool = computed<number | null | undefined>((before) =>
  isAwaitingFlip.value ? before : props.fool,
)
const final = computed(() =>
  view.value.phase === 'over' && !view.value.stalemate && !flip.value
    ? (shown.value.steps.at(-1)?.events.flatMap(landedBy) ?? [])
    : [],
)
const { height: centreHeight } = useElementSize(useTemplateRef('centre'))

provide(SHOWN_FRAME, shown)
provide(SHOWN_FOOL, shownFool)

const { tip, dismiss, trackingTip } = useTip(view, {
  isWanted: () => isLive.value && !props.note,
  isArranging: (): boolean => moveInput.arranging.draft.value !== null,
})
const moveInput = provideMoveInput(view, {
  isPlayed,
  makeMove: () => (isLive.value && props.makeMove ? trackingTip(props.makeMove) : undefined),
  hinted: () => props.note?.move,
})
const cards = useOwnCards(view, moveInput.arranging)
const { offset } = provideDragging(root, moveInput, cards)
const pressedCard = usePressedCard(root)
const plan = useMotion(root, shown, moveInput.arranging.draft)
if (isPlayed) {
  useTableKeys(root, view, moveInput, cards)
  useTurnAlert(() => view.value)
}
</script>

<template>
  <main
    ref="root"
    class="game-table"
    :class="{
      watched: !view.own,
      'all-shown': shown.secrets,
      tipped: tip || note,
      'two-seat-rows': hasTwoRows,
    }"
    :data-climax="flip?.isLast || undefined"
    :style="{ '--centre-height': `${centreHeight}px` }"
  >
    <h1 class="visually-hidden">{{ t('app.title') }}</h1>
    <slot name="bar" :view="view" />
    <TableTop :view="view" />
    <SeatsAround v-if="shape === 'wide'" :view="view" :players="players" :secrets="shown.secrets" />
    <SeatsAcross v-else :view="view" :players="players" :secrets="shown.secrets" />
    <TableCentre
      ref="centre"
      :view="view"
      :final="final"
      :dropping="offset !== null && !moveInput.arranging.draft.value"
    />
    <TurnPrompt
      :view="view"
      :names="names"
      :flip="flip"
      :live="isLive"
      :ends-at="isAwaitingFlip ? null : (endsAt ?? null)"
    />
    <OwnPlace
      v-if="view.own"
      :view="view"
      :own="view.own"
      :player="must(players[view.own.seat])"
      :cards="cards"
      :live="isLive"
    />
    <MoveLog :frame="shown" :names="names"><slot name="log" /></MoveLog>
    <LastCardCall :view="view" :names="names" />
    <SpokenMoves v-if="isPlayed && preferences.chosen.speakMoves" :frame="shown" :names="names" />
    <TipBubble
      v-if="note"
      :key="note.text"
      :text="note.text"
      :class="{ leading: note.fixed }"
      :fixed="!isPlayed || note.fixed"
      @dismiss="$emit('dismissNote')"
    />
    <TipBubble
      v-else-if="tip"
      :key="tip.key"
      :text="tipInWords(tip, view.rules)"
      :subject="subjectOf(tip)"
      @dismiss="dismiss"
    />
    <CardTooltip v-if="pressedCard" :card="pressedCard" :rules="view.rules" @close="pressedCard = null" />
    <FlipReveal
      v-if="flip"
      :key="flip.step"
      :flip="flip"
      :rules="view.rules"
      :names="names"
      :own-seat="view.own?.seat"
    />
    <MotionLayer v-if="plan" :key="view.step" :plan="plan" :rules="view.rules" />
    <slot :view="view" />
  </main>
</template>
