<script setup lang="ts">
import { type Card, rankOf, suitOf } from '@shared/cards'
import { computed } from 'vue'
import { emblemOf, isNumberRank, pipsOf } from './art/suits'

const props = defineProps<{ card: Card }>()

const rank = computed(() => rankOf(props.card))
const pips = computed(() => {
  const suit = suitOf(props.card)
  return suit && isNumberRank(rank.value) ? pipsOf(rank.value, suit) : null
})
</script>

<template>
  <path v-if="pips" :d="pips" />
  <use v-else-if="rank === 'A'" :href="`#card-art-${card}`" />
  <g v-else>
    <use :href="`#card-art-${rank}`" x="24" y="-140" />
    <use :href="`#card-art-${rank}`" x="24" y="-140" transform="rotate(180)" />
    <use href="#card-art-sash" />
    <path :d="emblemOf(card)" transform="scale(.18)" />
  </g>
</template>
