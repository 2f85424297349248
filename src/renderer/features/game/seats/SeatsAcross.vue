<script setup lang="ts">
import { computed, shallowRef, watch } from 'vue'
import { must } from '@core/base/result'
import type { GameView } from '@core/engine/shared/view'
import type { PlayerInfo } from '@core/party/shared/view'
import type { Secrets } from '@core/review/shared/moment'
import { isCrowd, otherSeats, seatAfter } from './seat-layout'
import SeatChip from './SeatChip.vue'
import SeatPanel from './SeatPanel.vue'

const props = defineProps<{ view: GameView; players: PlayerInfo[]; secrets?: Secrets[] }>()

const seats = computed(() => otherSeats(props.view))
const isCrowded = computed(() => isCrowd(props.view, Boolean(props.secrets)))
const tapped = shallowRef<number | null>(null)
/** In a crowd one seat is shown in full: the one tapped, else the one that matters most. */
const featured = computed(() => {
  const { own, turn } = props.view
  return tapped.value ?? (own ? seatAfter(props.view, own.seat) : turn) ?? must(seats.value[0])
})

watch(
  () => props.view.turn === props.view.own?.seat,
  () => (tapped.value = null),
)
</script>

<template>
  <div v-if="isCrowded" class="across crowded">
    <SeatPanel
      :view="view"
      :seat="featured"
      :player="must(players[featured])"
      :secrets="secrets?.[featured]"
    />
    <div class="chips" :style="{ '--columns': Math.ceil(seats.length / 2) }">
      <SeatChip
        v-for="seat in seats"
        :key="seat"
        :view="view"
        :seat="seat"
        :player="must(players[seat])"
        :open="seat === featured"
        @click="tapped = tapped === seat ? null : seat"
      />
    </div>
  </div>
  <div v-else class="across" :class="{ roomy: seats.length <= (view.own ? 2 : 4) }">
    <SeatPanel
      v-for="seat in seats"
      :key="seat"
      :view="view"
      :seat="seat"
      :player="must(players[seat])"
      :secrets="secrets?.[seat]"
    />
  </div>
</template>

<style scoped>
.across {
  --seat-card: var(--tight-seat-card, 2rem);

  display: flex;
  justify-content: center;
  gap: 0.45rem 0.4rem;
  min-width: 0;
  grid-area: top;
}

.seat {
  width: 11.5rem;
}

/* Its chip says so. */
.crowded .seat :deep(.next) {
  display: none;
}

.chips {
  display: grid;
  flex: 1;
  min-width: 0;
}

[data-shape='tall'] .across:not(.crowded) {
  flex-wrap: wrap;
}

[data-shape='tall'] .across:not(.crowded) .seat {
  width: calc(50% - 0.2rem);
}

[data-shape='tall'] .roomy {
  --seat-card: 2.8rem;
}

[data-shape='tall'] .crowded {
  --seat-card: 2.6rem;

  gap: 0;
  margin-inline: -0.25rem;
}

[data-shape='tall'] .crowded .seat {
  width: 8.25rem;
}

[data-shape='tall'] .chips {
  row-gap: 0.25rem;
  grid-template-columns: repeat(var(--columns), minmax(0, 1fr));
}

[data-shape='flat'] .chips {
  align-items: center;
  grid-auto-columns: minmax(0, 1fr);
  grid-auto-flow: column;
}
</style>
