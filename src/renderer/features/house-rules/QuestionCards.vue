<script setup lang="ts">
import type { Card } from '@core/rules/cards'
import type { Rules } from '@core/rules/presets'
import PlayingCard from '@renderer/cards/PlayingCard.vue'
import { t } from '@renderer/locales/i18n'
import { labels } from '@renderer/locales/prose'
import AppIcon from '@renderer/ui/AppIcon.vue'

/** The moment of a game that a question about an option is about, laid out in cards. */
defineProps<{ option: 'layout' | 'freePickUp' | 'ending'; rules: Rules }>()

const FACE_UP: Card[] = ['4C', '9H', '5S', '6D']
const HAND: Card[] = ['6C', 'KH', 'AS', 'JD', 'QC', '4H', '9S']
const PILE: Card[] = ['4D', '5C', '9S']
const FITTING: Card[] = ['KH']
const LEFT_WITH: Card[] = ['4S', '4H', '5D', '6C', '6H', '9C', 'JD']
</script>

<template>
  <figure class="felt">
    <div class="scene row" aria-hidden="true">
      <template v-if="option === 'layout'">
        <span class="row places">
          <span v-for="card in FACE_UP.slice(0, rules.tableCards)" :key="card" class="place">
            <PlayingCard /><PlayingCard :card="card" compact />
          </span>
        </span>
        <AppIcon name="swap" class="sideways" />
        <span class="left-to-right fan" :class="{ close: rules.handSize > 3 }">
          <PlayingCard v-for="card in HAND.slice(0, rules.handSize)" :key="card" :card="card" />
        </span>
      </template>
      <template v-else-if="option === 'freePickUp'">
        <span class="left-to-right fan large"
          ><PlayingCard v-for="card in PILE" :key="card" :card="card"
        /></span>
        <b>?</b>
        <span class="left-to-right fan large"
          ><PlayingCard v-for="card in FITTING" :key="card" :card="card"
        /></span>
      </template>
      <span v-else class="left-to-right fan large"
        ><PlayingCard v-for="card in LEFT_WITH" :key="card" :card="card"
      /></span>
    </div>
    <figcaption v-if="option !== 'ending'" class="quiet">
      {{
        option === 'layout'
          ? labels([t('table.yourFaceUp'), t('table.yourHand')])
          : labels([t('table.pile'), t('table.yourHand')])
      }}
    </figcaption>
  </figure>
</template>

<style scoped>
figure {
  --card: 2.2rem;

  flex: none;
  margin: 0;
  padding: 0.7rem 0.3rem;
  border-radius: 0.9rem;
  box-shadow: inset 0 0 1.5rem var(--shade);
}

.scene {
  justify-content: center;
  gap: 0.4rem;
}

.playing-card {
  flex: none;
  width: var(--card);
}

.places {
  gap: 0.15rem;
}

.place {
  position: relative;
  padding-bottom: 0.45rem;
}

.place :first-child {
  position: absolute;
  bottom: 0;
}

.place :last-child {
  position: relative;
}

.fan {
  --covered: -0.35;

  display: flex;
}

.fan.close {
  --covered: -0.62;
}

.fan.large {
  --card: 4.6rem;
  --covered: -0.62;
}

[data-shape='flat'] .fan.large {
  --card: 3.2rem;
}

.fan > * + * {
  margin-left: calc(var(--card) * var(--covered));
}

.sideways {
  color: var(--brass);
  rotate: 90deg;
}

b {
  padding: 0 1rem;
  color: var(--brass);
  font: 700 2.4rem var(--font-display);
}

figcaption {
  margin-top: 0.4rem;
  font-size: 0.85rem;
  text-align: center;
}
</style>
