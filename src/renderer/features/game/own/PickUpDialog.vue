<script setup lang="ts">
import { computed } from 'vue'
import type { GameView, OwnView } from '@core/engine/shared/view'
import type { Card } from '@core/rules/cards'
import TableCard from '@renderer/cards/TableCard.vue'
import { cardName } from '@renderer/cards/words'
import { t } from '@renderer/locales/i18n'
import AppDialog from '@renderer/ui/AppDialog.vue'
import { useMoveInput } from './useMoveInput'

const props = defineProps<{ view: GameView; own: OwnView }>()

const { pickingUp, send } = useMoveInput()
const due = computed(() => props.own.offer.pickUp?.faceUpCard ?? 'never')
const faceUp = computed(() => [...new Set(props.view.seats[props.own.seat]?.faceUp)])
const pickUp = (card?: Card): Promise<void> => send({ type: 'pickUp', card })
</script>

<template>
  <AppDialog :title="t(due === 'required' ? 'pickUp.whichTitle' : 'pickUp.title')" @close="pickingUp = false">
    <p>{{ t(`pickUp.${due}`, view.pile.length) }}</p>
    <div v-if="due !== 'never'" class="cards left-to-right">
      <button
        v-for="card in faceUp"
        :key="card"
        type="button"
        :aria-label="cardName(card)"
        @click="pickUp(card)"
      >
        <TableCard :cards="[card]" :rules="view.rules" />
      </button>
    </div>
    <template v-if="due !== 'required'" #actions>
      <button type="button" class="button" data-safe @click="pickingUp = false">{{ t('pickUp.no') }}</button>
      <button type="button" class="button primary" @click="pickUp()">{{ t('pickUp.yes') }}</button>
    </template>
  </AppDialog>
</template>

<style scoped>
.cards {
  display: flex;
  flex-wrap: wrap;
  justify-content: center;
  gap: 0.5rem;
}

.cards button {
  width: 4.2rem;
  border-radius: var(--card-radius);
}
</style>
