<script setup lang="ts">
import { computed } from 'vue'
import type { Secrets } from '@core/review/shared/moment'
import { type Card, rankOf, setsOf } from '@core/rules/cards'
import type { Options } from '@core/rules/options'
import { byWorth } from '@core/rules/powers'
import { cardName } from '@renderer/cards/words'
import { t } from '@renderer/locales/i18n'
import { listed } from '@renderer/locales/prose'

const props = defineProps<{ secrets: Secrets; rules: Options }>()

const rows = computed(() => ({
  hand: setsOf(byWorth(props.rules, props.secrets.hand)),
  faceDown: (props.secrets.faceDown ?? []).map((card) => [card]),
}))
const index = ([card]: Card[]): string => (card ? t(`card.index.${rankOf(card)}`) : '')
</script>

<template>
  <div
    v-for="(sets, zone) in rows"
    :key="zone"
    class="secrets"
    :class="zone"
    role="img"
    :aria-label="t(`replay.held.${zone}`, { cards: listed(sets.flat().map(cardName)) }, sets.flat().length)"
  >
    <span class="quiet">{{ t(`replay.zone.${zone}`) }}</span>
    <b v-for="(set, place) in sets" :key="place"
      >{{ index(set) }}<small v-if="set.length > 1">×{{ set.length }}</small></b
    >
  </div>
</template>

<style scoped>
.secrets {
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  gap: 0.15em;
  font-size: 0.8em;
}

span {
  min-width: 3.3em;
  font-size: 0.85em;
}

b {
  min-width: 1.3em;
  padding: 0 0.2em;
  border-radius: 0.2em;
  background: var(--ivory);
  color: var(--ink);
  font-family: var(--font-display);
  text-align: center;
}

.faceDown b {
  background: var(--back-shade);
  color: var(--ivory);
}

small {
  font: 700 0.75em var(--font-text);
}
</style>
