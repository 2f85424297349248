<script setup lang="ts">
import { computed } from 'vue'
import type { TableSummary, TableView } from '@core/party/shared/view'
import { t } from '@renderer/locales/i18n'
import { labels } from '@renderer/locales/prose'
import { placeName } from '@renderer/session/names'
import PlayerAvatar from '@renderer/session/PlayerAvatar.vue'
import TableBadge from '@renderer/session/TableBadge.vue'
import { tableColour } from '@renderer/session/tables'
import { useVisit } from '@renderer/session/visit'
import { predictionAmong, predictionInWords } from './prediction'
import { stakeAt } from './stake'

/** Unless it `isLive`, the summary tells only who sits there, and the table cannot be watched. */
const props = defineProps<{
  table: number
  summary: TableSummary
  view: TableView
  isOver: boolean
  isLive: boolean
}>()
defineEmits<{ watch: [] }>()

const visit = useVisit()
const seats = computed(() =>
  props.summary.seats.map((seat) => visit.shown.find(({ id }) => id === seat.id) ?? seat),
)
const notes = computed(() => {
  const { table, view, summary, isOver, isLive } = props
  const state = isOver ? t('table.over') : isLive && summary.paused && t('watching.paused')
  return labels([table === view.round?.own && t('watching.own'), stakeAt(table, view), state])
})
const prediction = computed(() =>
  predictionAmong(seats.value, props.isOver ? props.summary.places : null, props.view),
)
const placeOf = (seat: number): number => props.summary.places.indexOf(seat) + 1
</script>

<template>
  <component
    :is="isLive ? 'button' : 'div'"
    :type="isLive ? 'button' : undefined"
    class="glance"
    :style="{ '--colour': tableColour(table) }"
    :aria-current="table === view.round?.table || undefined"
    @click="isLive && $emit('watch')"
  >
    <span class="line">
      <TableBadge :table="table" />
      <span class="quiet">{{ notes }}</span>
    </span>
    <span class="line">
      <span v-for="(player, seat) in seats" :key="player.id" class="player">
        <PlayerAvatar :player="player" :hat="false" :data-player="undefined" />
        <bdi class="clipped" translate="no">{{ player.name }}</bdi>
        <span v-if="isLive && placeOf(seat)" class="tag bright">{{ placeName(placeOf(seat)) }}</span>
        <b v-else-if="isLive" role="img" :aria-label="t('card.cards', summary.cards[seat] ?? 0)">
          <i />{{ summary.cards[seat] }}
        </b>
      </span>
    </span>
    <span v-if="prediction" class="prediction">{{ predictionInWords(prediction) }}</span>
  </component>
</template>

<style scoped>
.glance {
  display: flex;
  flex: 1;
  flex-direction: column;
  align-items: stretch;
  gap: 0.4rem;
  min-width: 0;
  min-height: var(--touch);
  padding: 0.5rem 0.6rem;
  border: 1px solid var(--line);
  border-radius: 0.8rem;
  background: var(--glass);
  font-size: 0.85rem;
  text-align: start;
}

.glance[aria-current] {
  border-color: var(--colour);
  box-shadow: inset 0 0 0 0.12rem var(--colour);
}

@media (hover: hover) {
  button.glance:hover {
    border-color: var(--colour);
  }
}

.line {
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  gap: 0.3rem 0.7rem;
}

.player,
b {
  display: flex;
  flex: none;
  align-items: center;
  max-width: 100%;
}

.player {
  gap: 0.3em;
}

.avatar {
  font-size: 0.8em;
}

bdi {
  max-width: 8em;
}

b,
.prediction {
  color: var(--brass);
  font-weight: 700;
}

/* The back of a card. */
i {
  width: 0.65em;
  height: 0.9em;
  margin-inline-end: 0.2em;
  border: 1px solid var(--ivory);
  border-radius: 0.12em;
  background: var(--back);
}
</style>
