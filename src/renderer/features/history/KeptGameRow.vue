<script setup lang="ts">
import { computed } from 'vue'
import type { KeptGame } from '@core/library/shared/history'
import { titleInWords } from '@renderer/features/house-rules'
import { t } from '@renderer/locales/i18n'
import { aroundGap, dateInWords, GAP, labels } from '@renderer/locales/prose'
import { placeOf } from '@renderer/session/game-view'
import { placeName, withShownNames } from '@renderer/session/names'

const props = defineProps<{ game: KeptGame }>()

const place = computed(() => (props.game.seat === null ? null : placeOf(props.game, props.game.seat)))
const among = computed(() =>
  aroundGap(t('history.placeAmong', { place: GAP, players: props.game.players.length })),
)
const players = computed(() =>
  withShownNames(props.game.players.map((name, id) => ({ id, name, level: props.game.levels[id] }))),
)
const standings = computed(() =>
  props.game.places
    .map((seat, index) => t('history.standing', { place: index + 1, name: players.value[seat]?.name }))
    .join('   '),
)
</script>

<template>
  <button type="button" class="kept row">
    <span v-if="place === null" class="place watched"
      ><small>{{ t('history.watched') }}</small></span
    >
    <span v-else class="place" :class="{ won: place === 1 && !game.takeBacks }">
      <small v-if="among.before">{{ among.before }}</small>
      {{ placeName(place) }}
      <small v-if="among.after">{{ among.after }}</small>
    </span>
    <span class="about">
      <b>{{
        labels([
          game.challenge !== undefined && t(`${game.challenge}.title`),
          titleInWords(game),
          Boolean(game.takeBacks) && t('takeBack.mark'),
        ])
      }}</b>
      <time class="quiet" :datetime="game.finishedAt">{{ dateInWords(game.finishedAt) }}</time>
      <span class="standings quiet clipped" translate="no">{{ standings }}</span>
    </span>
  </button>
</template>

<style scoped>
.kept {
  width: 100%;
  padding: 0.5rem;
  border-radius: 0.7rem;
  outline-offset: -0.18rem;
  text-align: start;
}

.kept:hover {
  background: var(--wash);
}

.place {
  display: grid;
  flex: none;
  width: 3.6rem;
  padding: 0.35rem 0;
  border-radius: 0.6rem;
  background: var(--night);
  font: 700 1.1rem / 1.1 var(--font-display);
  text-align: center;
}

.watched {
  padding-block: 0.95rem;
  color: var(--mist);
}

.won {
  background: var(--brass);
  color: var(--ink);
}

small {
  font: 600 0.72rem var(--font-text);
}

.about {
  display: grid;
  flex: 1;
  align-items: baseline;
  gap: 0 0.5rem;
  grid-template-columns: minmax(0, 1fr) auto;
}

.quiet {
  font-size: 0.85rem;
}

.standings {
  white-space: pre;
  grid-column: span 2;
}

[data-shape='tall'] .about > * {
  grid-column: span 2;
}
</style>
