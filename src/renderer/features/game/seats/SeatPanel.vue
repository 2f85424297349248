<script setup lang="ts">
import { computed } from 'vue'
import { must } from '@core/base/result'
import type { GameView } from '@core/engine/shared/view'
import type { PlayerInfo } from '@core/party/shared/view'
import type { Secrets } from '@core/review/shared/moment'
import { OpenHand } from '../lazy-components'
import { useMoveInput } from '../own/useMoveInput'
import HandSpread from './HandSpread.vue'
import LastCardMark from './LastCardMark.vue'
import PickButton from './PickButton.vue'
import { isDuel, nextSeat } from './seat-layout'
import { isOnLastCard } from './seat-status'
import SeatAvatar from './SeatAvatar.vue'
import SeatCards from './SeatCards.vue'
import SeatSecrets from './SeatSecrets.vue'
import SeatTag from './SeatTag.vue'

const props = defineProps<{ view: GameView; seat: number; player: PlayerInfo; secrets?: Secrets }>()

const { pickable } = useMoveInput()
const cards = computed(() => must(props.view.seats[props.seat]))
const isOpenHanded = computed(() => props.secrets && !props.secrets.faceDown)
const isLast = computed(() => isOnLastCard(props.view, props.seat))
</script>

<template>
  <div
    class="seat"
    :class="{
      'in-turn': view.turn === seat,
      'up-next': nextSeat(view) === seat,
      waiting: view.turn !== null && view.turn !== seat && nextSeat(view) !== seat && !isDuel(view),
      'open-handed': isOpenHanded,
    }"
    role="group"
    :aria-label="player.name"
  >
    <div class="heading">
      <SeatAvatar :player="player" />
      <bdi class="name clipped" :title="player.name" translate="no">{{ player.name }}</bdi>
      <HandSpread :count="cards.hand" :seat="seat" />
    </div>
    <div class="laid">
      <SeatCards
        :cards="cards"
        :rules="view.rules"
        :places="isLast ? 1 : view.rules.tableCards"
        :data-spot="`table-${seat}`"
      />
      <LastCardMark v-if="isLast" />
    </div>
    <OpenHand v-if="secrets && isOpenHanded" :cards="secrets.hand" :rules="view.rules" :seat="seat" />
    <SeatSecrets v-else-if="secrets" :secrets="secrets" :rules="view.rules" />
    <PickButton
      v-if="view.picking && pickable.includes(seat)"
      :seat="seat"
      :name="player.name"
      :picking="view.picking"
    />
    <SeatTag v-else :view="view" :seat="seat" :player="player" />
  </div>
</template>

<style scoped>
.seat {
  position: relative;
  display: flex;
  flex-direction: column;
  justify-content: center;
  gap: 0.3em;
  min-width: 0;
  padding: 0.45em 0.6em 0.7em;
  border-radius: 0.9em;
}

/* A pool of light on the felt. */
.in-turn {
  background: radial-gradient(closest-side, var(--brass-glow) 55%, transparent);
}

.heading {
  display: flex;
  align-items: center;
  gap: 0.4em;
  font-weight: 700;
}

.name {
  flex: 1;
  min-width: 2.2em;
  text-align: left;
}

.laid {
  display: flex;
  align-items: center;
  justify-content: center;
  gap: 0.7em;
}

[data-shape='wide'] .heading {
  --hand-step: 0.36em;

  display: grid;
  gap: 0.35em 0.55em;
  grid-template: 'face name' auto 'face hand' auto / auto minmax(0, 1fr);
  line-height: 1.15;
}

[data-shape='wide'] .avatar {
  font-size: var(--face, 1.9em);
  grid-area: face;
  transition: transform 0.3s var(--ease);
}

[data-shape='wide'] .in-turn .avatar {
  box-shadow:
    0 0 0 0.12em var(--brass),
    0 0 0.5em 0.2em var(--brass-glow);
  transform: scale(var(--face-in-turn, 1.06));
}

/* The name stands on a plate, which on a phone holds the face and the hand too. */
[data-shape='wide'] .name,
:root:not([data-shape='wide']) .heading {
  border-radius: 1em;
  background: var(--glass);
}

[data-shape='wide'] .name {
  max-width: 100%;
  padding: 0.1em 0.6em;
  justify-self: start;
}

:root:not([data-shape='wide']) .heading {
  padding-right: 0.45em;
}

[data-shape='wide'] .in-turn .name,
:root:not([data-shape='wide']) .in-turn .heading {
  background: var(--brass);
  color: var(--ink);
}

[data-shape='wide'] .hand {
  margin-bottom: 0.15em;
  font-size: var(--hand-size, 1.3em);
}

.tag {
  position: absolute;
  z-index: 1;
  bottom: -0.85em;
  left: 50%;
  font-size: 0.75em;
  translate: -50%;
}

:root:not([data-shape='wide']) .seat {
  gap: 0.1rem;
  padding: 0.15rem 0.4rem 0.3rem;
  font-size: 0.85rem;
}

:root:not([data-shape='wide']) .avatar {
  font-size: 0.72em;
}

:root:not([data-shape='wide']) .tag {
  bottom: -0.7em;
  padding-block: 0;
  font-size: 0.65rem;
}
</style>
