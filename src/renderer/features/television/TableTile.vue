<script setup lang="ts">
import { computed } from 'vue'
import { pointsFor } from '@core/party/shared/evening'
import type { TableSummary } from '@core/party/shared/view'
import PlayingCard from '@renderer/cards/PlayingCard.vue'
import { t } from '@renderer/locales/i18n'
import { asPlaced } from '@renderer/session/names'
import PlayerAvatar from '@renderer/session/PlayerAvatar.vue'
import TableBadge from '@renderer/session/TableBadge.vue'
import { tableColour, tableTitle } from '@renderer/session/tables'
import { useVisit } from '@renderer/session/visit'
import AppIcon from '@renderer/ui/AppIcon.vue'

const props = defineProps<{ number: number; summary: TableSummary }>()

const visit = useVisit()
const isOver = computed(() => props.summary.phase === 'over')
/** In the order of their seats, and once the game is over in that of their places. */
const lines = computed(() => {
  const { seats, places, cards, turn, phase } = props.summary
  const seated = seats.map((seated, seat) => {
    const player = visit.shown.find(({ id }) => id === seated.id) ?? seated
    const place = places.indexOf(seat)
    const hasWalkedOut = player.cover === 'left' && !player.wasOut
    const scored = visit.table?.evening.standings.find(({ id }) => id === player.id)
    return {
      player: isOver.value ? asPlaced(player) : player,
      place,
      cards: cards[seat] ?? 0,
      isInTurn: phase === 'play' && turn === seat,
      points: hasWalkedOut && scored?.walkedOut ? 0 : pointsFor(place, seats.length),
      isLoser: isOver.value && place === seats.length - 1,
    }
  })
  return isOver.value ? seated.toSorted((a, b) => a.place - b.place) : seated
})
</script>

<template>
  <section class="tile felt" :style="{ borderColor: tableColour(number) }" :aria-label="tableTitle(number)">
    <div class="head">
      <h3><TableBadge :table="number" /></h3>
      <span v-if="summary.paused && !isOver" role="img" :aria-label="t('pause.title')">
        <AppIcon name="pause" />
      </span>
      <PlayingCard v-else-if="summary.top && !isOver" :card="summary.top" compact />
    </div>
    <ul>
      <li
        v-for="{ player, place, cards, isInTurn, points, isLoser } in lines"
        :key="player.id"
        :class="{ 'in-turn': isInTurn, loser: isLoser }"
        :aria-current="isInTurn || undefined"
      >
        <b v-if="isOver" class="rank quiet">{{ place + 1 }}</b>
        <PlayerAvatar
          :player="player"
          :expression="isLoser ? 'sad' : place === 0 ? 'laughing' : undefined"
          :hat="isOver ? false : undefined"
        />
        <span class="name"
          ><bdi class="clipped" translate="no">{{ player.name }}</bdi></span
        >
        <b v-if="isOver" class="points">{{ t('evening.gained', points) }}</b>
        <span v-else-if="place >= 0" class="quiet out">{{ t('television.out') }}</span>
        <b
          v-else-if="summary.phase === 'play'"
          class="count"
          :class="{ few: cards <= 2 }"
          role="img"
          :aria-label="t('card.cards', cards)"
        >
          <AppIcon name="cards" />{{ cards }}
        </b>
      </li>
    </ul>
  </section>
</template>

<style scoped>
.tile {
  display: flex;
  flex-direction: column;
  min-width: 0;
  padding: 0.3em 0.4em;
  border: 0.18em solid;
  border-radius: 1.1em;
  box-shadow: 0 0.25em 0.6em var(--shade);
}

.head {
  display: flex;
  flex: none;
  align-items: center;
  justify-content: space-between;
  height: 2.3em;
  padding: 0 0.2em;
}

h3 {
  font: 700 0.95em / 1.3 var(--font-text);
}

.playing-card {
  flex: none;
  width: 1.5em;
  height: 2.1em;
}

ul {
  display: flex;
  flex: 1;
  flex-direction: column;
  justify-content: space-evenly;
}

li {
  display: flex;
  align-items: center;
  height: 2.2em;
  padding: 0 0.25em;
  border: 0.08em solid transparent;
  border-radius: 1.1em;
}

.in-turn {
  border-color: var(--brass);
  background: var(--night);
}

.avatar {
  font-size: 0.92em;
}

.name {
  display: flex;
  flex: 1;
  min-width: 0;
  padding: 0 0.35em;
  font: 700 1.15em / 1.4 var(--font-display);
}

.rank {
  flex: none;
  width: 1em;
}

.points {
  color: var(--brass);
  font: 700 1.15em var(--font-display);
}

.loser .points {
  color: var(--mist);
}

.out {
  flex: none;
  padding: 0 0.3em;
  font-size: 0.85em;
}

.count {
  display: flex;
  flex: none;
  align-items: center;
  justify-content: space-between;
  width: 3.2em;
  padding: 0 0.4em 0 0.3em;
  border-radius: 1em;
}

.icon {
  width: 1.1em;
  height: 1.1em;
}

.few {
  background: var(--ember);
  color: var(--ink);
}
</style>
