<script setup lang="ts">
import { shallowRef } from 'vue'
import type { GameView } from '@core/engine/shared/view'
import type { Card } from '@core/rules/cards'
import { t } from '@renderer/locales/i18n'
import { PileDialog } from '../lazy-components'
import FaceDownPile from './FaceDownPile.vue'
import ThePile from './ThePile.vue'
import UnderDeck from './UnderDeck.vue'

const ROOM_FOR_LETTERS = 7

defineProps<{ view: GameView; dropping: boolean; final: Card[] }>()

const opened = shallowRef<'pile' | 'burned' | null>(null)
</script>

<template>
  <div class="centre">
    <div class="spots">
      <div class="spot side-pile">
        <FaceDownPile :count="view.deck" data-spot="deck" />
        <UnderDeck v-if="view.underDeck" :cards="view.underDeck" />
        <span class="label"
          >{{ t('table.deck') }} <b>{{ view.deck }}</b></span
        >
      </div>
      <div class="spot">
        <ThePile :pile="view.pile" :rules="view.rules" :dropping="dropping" :final="final" />
        <!-- A pointer leaves the focus where it was, so that Enter still plays the likeliest move afterwards. -->
        <button
          v-if="view.pile.length > 0"
          type="button"
          class="look"
          :aria-label="t('table.heap.pile.open')"
          @mousedown.prevent
          @click="opened = 'pile'"
        />
      </div>
      <div class="spot side-pile">
        <FaceDownPile :count="view.burned" charred data-spot="burned" />
        <span class="label" :class="{ long: t('table.burned').length > ROOM_FOR_LETTERS }"
          >{{ t('table.burned') }} <b>{{ view.burned }}</b></span
        >
        <button
          v-if="view.burned > 0"
          type="button"
          class="look"
          :aria-label="t('table.heap.burned.open')"
          @mousedown.prevent
          @click="opened = 'burned'"
        />
      </div>
    </div>
    <PileDialog v-if="opened" :which="opened" :view="view" @close="opened = null" />
  </div>
</template>

<style scoped>
.centre {
  position: relative;
  z-index: 1;
  grid-area: centre;
}

/* Out of the flow, since the cards are sized to the room that the rest of the table leaves. */
.spots {
  position: absolute;
  display: flex;
  align-items: center;
  justify-content: center;
  gap: calc(var(--centre-card) * var(--pile-gap, 0.1));
  inset: 0;
}

.spot {
  position: relative;
  flex: none;
}

.side-pile {
  z-index: 1;
  display: flex;
  flex-direction: column;
  align-items: center;
  gap: calc(var(--centre-card) * 0.08);
  width: max(var(--touch), var(--centre-card) * 0.5);
}

.look {
  position: absolute;
  top: 0;
  left: 0;
  width: 100%;
  height: 100%;
  border-radius: 0.6rem;
  cursor: zoom-in;
}

.label {
  padding: 0.1em 0.4em;
  border-radius: 0.7em;
  background: var(--glass);
  color: var(--mist);
  font-size: max(0.7rem, var(--centre-card) * 0.1);
  line-height: 1.15;
  text-align: center;
  white-space: nowrap;
}

.label b {
  color: var(--ivory);
  font-size: 1.15em;
}

:root:not([data-shape='wide']) .label b {
  display: block;
}

[data-shape='tall'] .long {
  padding-inline: 0.15em;
  font-size: 0.64rem;
  letter-spacing: -0.02em;
}
</style>
