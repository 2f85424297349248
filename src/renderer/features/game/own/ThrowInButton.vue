<script setup lang="ts">
import { computed } from 'vue'
import type { Offer } from '@core/engine/shared/view'
import type { Options } from '@core/rules/options'
import TableCard from '@renderer/cards/TableCard.vue'
import { t } from '@renderer/locales/i18n'
import { throwInCards } from '@renderer/session/game-view'
import { useAnnouncement } from '@renderer/ui/notices'
import { useMoveInput } from './useMoveInput'

const props = defineProps<{ offer: Offer; rules: Options }>()

const { throwIn } = useMoveInput()
const cards = computed(() => throwInCards(props.offer))

useAnnouncement(() => (cards.value.length > 0 ? t('table.throwNow') : ''), 'assertive')
</script>

<template>
  <div v-if="cards.length > 0" class="moment">
    <button type="button" class="button primary large" data-action="throwIn" data-urgent @click="throwIn">
      <TableCard :cards="cards" :rules="rules" compact />
      {{ t(offer.quickDraw.length > 0 ? 'table.quickDraw' : 'table.cutIn') }}
    </button>
  </div>
</template>

<style scoped>
.moment {
  position: relative;
  z-index: 10;
  display: grid;
  grid-area: prompt;
  place-items: center;
}

.button {
  position: absolute;
  padding-block: 0;
  padding-inline: 0.9em 1.2em;
  font: 700 calc(var(--prompt-size) * 1.3) / 1 var(--font-display);
}

/* Here it can be as wide as its column, which is at the screen's edge. */
[data-shape='flat'] .button {
  --ring-spread: 1.03;

  padding: 0 0.7em;
  font-size: var(--prompt-size);
}

.table-card {
  width: 1.5em;
  rotate: -9deg;
}

/* The ring moves and the button stays still, so that it is easy to hit. */
.button::after {
  position: absolute;
  border: 0.2rem solid var(--ember);
  border-radius: inherit;
  animation: ring 0.7s ease-out infinite;
  content: '';
  inset: -0.25rem;
  pointer-events: none;
}

@keyframes ring {
  to {
    opacity: 0;
    scale: var(--ring-spread, 1.1) 1.5;
  }
}
</style>
