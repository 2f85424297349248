<script setup lang="ts">
import { computed } from 'vue'
import { must } from '@core/base/result'
import type { GameView } from '@core/engine/shared/view'
import { reportAt } from '@core/library/shared/evenings'
import { finishingOrder } from '@core/party/shared/evening'
import { policyOf } from '@core/party/shared/policy'
import type { PlayerInfo, TableView } from '@core/party/shared/view'
import { ChallengeProgress } from '@renderer/features/challenges'
import { EveningSummary } from '@renderer/features/evening'
import { t } from '@renderer/locales/i18n'
import { usePreferences } from '@renderer/session/preferences'
import ConfettiBurst from '@renderer/ui/ConfettiBurst.vue'
import ResultHeading from './ResultHeading.vue'
import UnturnedCards from './UnturnedCards.vue'

const props = defineProps<{ table: TableView; view: GameView; players: PlayerInfo[]; isFresh: boolean }>()

const preferences = usePreferences()
const places = computed(() =>
  finishingOrder(props.view.places, props.table.walkedOut ?? []).map((seat) => must(props.players[seat])),
)
const isCheered = computed(
  () => props.isFresh && (places.value[0]?.id === props.table.you.id || !props.view.own),
)
const seatOf = ({ id }: PlayerInfo): number => props.players.findIndex((player) => player.id === id)

function cardsLeft(player: PlayerInfo): number {
  const { hand, faceUp, faceDown } = must(props.view.seats[seatOf(player)])
  return hand + faceUp.length + faceDown
}
</script>

<template>
  <div
    class="summary-area"
    :class="{ compact: table.round || policyOf(table).isSet, crowded: places.length > 5 }"
    tabindex="0"
    role="group"
    :aria-label="t('results.label')"
  >
    <EveningSummary :report="reportAt(table)" :places="places" :me="table.you.id">
      <template #heading>
        <ResultHeading :table="table" :view="view" :players="players" :places="places" />
      </template>
      <template #default="{ player }">
        <UnturnedCards
          v-if="table.unturned?.[seatOf(player)]?.length"
          :cards="must(table.unturned[seatOf(player)])"
          :rules="view.rules"
        />
        <small v-if="table.walkedOut?.includes(seatOf(player))">{{ t('results.left') }}</small>
        <small v-else-if="cardsLeft(player) > 0">{{ t('card.cards', cardsLeft(player)) }}</small>
      </template>
      <template v-if="policyOf(table).isSet && view.own" #scores>
        <ChallengeProgress
          :table-id="table.id"
          :player="must(players[view.own.seat])"
          :winner="must(places[0])"
        />
      </template>
      <template #below><slot /></template>
    </EveningSummary>
  </div>
  <ConfettiBurst v-if="isCheered && !preferences.isStill" />
</template>

<style scoped>
.summary-area {
  position: relative;
  display: flex;
  flex: 1;
  min-height: 0;
  overflow-y: auto;
  outline-offset: -0.18rem;
}

.summary-area > :deep(*) {
  width: 100%;
  margin: auto;
}

small {
  font-size: 0.7em;
  text-align: center;
}

[data-shape='tall'] .summary-area {
  --podium-size: 0.82rem;
  --gap: 0.4rem;
}

[data-shape='flat'] .summary-area {
  --podium-size: 0.8rem;
  --scores-size: 0.9rem;
}

/* In a round, after a set game and with many players, a phone needs its height for what follows the podium. */
:root:not([data-shape='wide']) :is(.compact, .crowded) {
  --podium-size: 0.72rem;
  --gap: 0.3rem;
}

:root:not([data-shape='wide']) .compact :deep(.last-move) {
  display: none;
}
</style>
