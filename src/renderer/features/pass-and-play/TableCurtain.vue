<script setup lang="ts">
import { computed, inject } from 'vue'
import { must } from '@core/base/result'
import type { GameView } from '@core/engine/shared/view'
import type { CurtainView, PlayerInfo } from '@core/party/shared/view'
import { SHOWN_FRAME } from '@renderer/session/frame'
import ClosedCurtain from './ClosedCurtain.vue'
import HideButton from './HideButton.vue'

/** `view` is what the table shows, which is one move behind `step` while a card is being turned. */
const props = defineProps<{ curtain: CurtainView; view: GameView; step: number; players: PlayerInfo[] }>()

// Who is next would give a blind flip away.
const isCaughtUp = computed(() => props.view.step === props.step)
const next = computed(() => props.players.find(({ id }) => isCaughtUp.value && id === props.curtain.next))
const frame = must(inject(SHOWN_FRAME))
const hasDrawn = computed(() =>
  (frame.value.fresh?.events ?? []).some(
    (event) => event.type === 'drew' && event.seat === props.view.own?.seat,
  ),
)
</script>

<template>
  <ClosedCurtain v-if="!view.own && view.phase !== 'over'" :view="view" :players="players" :next="next" />
  <HideButton v-else-if="curtain.due && isCaughtUp" :key="step" :has-drawn="hasDrawn" />
</template>
