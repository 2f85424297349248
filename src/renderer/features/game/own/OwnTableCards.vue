<script setup lang="ts">
import type { Zone } from '@core/engine/shared/moves'
import type { Options } from '@core/rules/options'
import { t } from '@renderer/locales/i18n'
import CardButton from './CardButton.vue'
import { useMoveInput } from './useMoveInput'
import type { OwnCards } from './useOwnCards'

defineProps<{
  cards: OwnCards
  rules: Options
  seat: number
  judged: Zone | null
  compact: boolean
  dropping: boolean
}>()
const { isPlayed } = useMoveInput()
</script>

<template>
  <div
    class="own-table"
    :class="{ dropping }"
    :style="{ '--places': rules.tableCards }"
    :data-spot="`table-${seat}`"
    data-drop="table"
  >
    <div class="layer" aria-hidden="true">
      <span v-for="place in rules.tableCards" :key="place" class="place" />
    </div>
    <div
      class="layer"
      role="group"
      :aria-label="t(isPlayed ? 'table.yourFaceDown' : 'table.replayed.faceDown')"
    >
      <CardButton
        v-for="card in cards.faceDown"
        :key="card.key"
        :card="card"
        :rules="rules"
        :judged="false"
        :covered="card.index < cards.faceUp.length"
      />
    </div>
    <div
      class="layer face-up"
      role="group"
      :aria-label="t(isPlayed ? 'table.yourFaceUp' : 'table.replayed.faceUp')"
    >
      <CardButton
        v-for="card in cards.faceUp"
        :key="card.key"
        :card="card"
        :rules="rules"
        :judged="judged === 'faceUp'"
        :compact="compact"
      />
    </div>
  </div>
</template>

<style scoped>
.own-table {
  --lift: calc(var(--card) * 0.14);

  position: relative;
  z-index: 2;
  display: grid;
  border-radius: 0.4rem;
  place-self: center;
}

.dropping {
  background: var(--brass-glow);
  box-shadow: 0 0 0 0.4rem var(--brass-glow);
}

.layer {
  display: grid;
  gap: var(--lift);
  margin-top: var(--lift);
  grid-area: 1 / 1;
  translate: calc(var(--lift) * 0.3);
  grid-template-columns: repeat(var(--places), var(--card));
  pointer-events: none;
}

.face-up {
  margin: 0 0 var(--lift);
  translate: calc(var(--lift) * -0.3);
}

.card-button:enabled {
  pointer-events: auto;
}

.place {
  aspect-ratio: 5 / 7;
  border-radius: var(--card-radius);
  box-shadow: inset 0 0 0 1px var(--line);
}
</style>
