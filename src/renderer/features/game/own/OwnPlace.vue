<script setup lang="ts">
import { computed } from 'vue'
import type { GameView, OwnView } from '@core/engine/shared/view'
import type { PlayerInfo } from '@core/party/shared/view'
import { nouns, t } from '@renderer/locales/i18n'
import { useShape } from '@renderer/ui/useShape'
import LastCardMark from '../seats/LastCardMark.vue'
import { isOnLastCard, usePlace } from '../seats/seat-status'
import SeatAvatar from '../seats/SeatAvatar.vue'
import ActionBar from './ActionBar.vue'
import OwnHand from './OwnHand.vue'
import OwnTableCards from './OwnTableCards.vue'
import PickUpDialog from './PickUpDialog.vue'
import SetChooser from './SetChooser.vue'
import StrandingDialog from './StrandingDialog.vue'
import ThrowInButton from './ThrowInButton.vue'
import { useDragging } from './useDragging'
import { useMoveInput } from './useMoveInput'
import type { OwnCards } from './useOwnCards'

const props = defineProps<{
  view: GameView
  own: OwnView
  player: PlayerInfo
  cards: OwnCards
  live: boolean
}>()

const { shape } = useShape()
const { isPlayed, arranging, choice, pickingUp, stranding } = useMoveInput()
const { offset } = useDragging()
const judged = computed(() =>
  props.live && props.view.turn === props.own.seat && !arranging.draft.value ? props.own.offer.zone : null,
)
/** With no hand, the table cards come forward and take its place. */
const isHandless = computed(() => props.cards.hand.length === 0 && !arranging.draft.value)
const place = usePlace(
  () => props.view,
  () => props.own.seat,
)
</script>

<template>
  <div v-if="shape === 'wide'" class="plate row">
    <bdi class="clipped">{{ player.name }}</bdi>
    <SeatAvatar :player="player" />
  </div>
  <OwnHand
    :cards="cards.hand"
    :rules="view.rules"
    :seat="own.seat"
    :judged="judged === 'hand'"
    :class="{ empty: isHandless }"
  />
  <p v-if="place" class="out">
    {{
      view.phase === 'over'
        ? ''
        : t(isPlayed ? 'table.out' : 'log.other.wentOut', { name: player.name, place: nouns.place(place) })
    }}
  </p>
  <OwnTableCards
    v-show="!place || view.phase === 'over'"
    :class="{ forward: isHandless }"
    :cards="cards"
    :rules="view.rules"
    :seat="own.seat"
    :judged="judged"
    :compact="shape !== 'wide' && !isHandless"
    :dropping="offset !== null && arranging.draft.value !== null"
  />
  <LastCardMark v-if="isOnLastCard(view, own.seat)" />
  <ActionBar v-if="isPlayed" :view="view" :offer="own.offer" :live="live" />
  <ThrowInButton v-if="live" :offer="own.offer" :rules="view.rules" />
  <SetChooser v-if="choice" :choice="choice" />
  <PickUpDialog v-if="pickingUp" :view="view" :own="own" />
  <StrandingDialog v-if="stranding" :move="stranding" :pile="view.pile.length" />
</template>

<style scoped>
.plate {
  justify-content: flex-end;
  min-width: 0;
  padding: 0 1.25rem;
  font-size: 1.1rem;
  font-weight: 700;
  grid-area: plate;
}

.plate .avatar {
  font-size: 2rem;
}

.last-card {
  z-index: 2;
  margin: 0 0.5rem;
  grid-area: mine;
  place-self: center;
}

.empty {
  pointer-events: none;
}

.own-table {
  --card: var(--own-card);

  grid-area: mine;
}

.own-table.forward {
  --card: var(--forward-card);

  grid-area: hand;
}

.out {
  font: 700 1.4rem var(--font-display);
  text-align: center;
  grid-area: mine;
  place-self: center;
}

[data-shape='tall'] .out {
  grid-column: 1 / -1;
}
</style>
