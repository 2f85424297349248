<script setup lang="ts">
import { type Card, rankOf } from '@core/rules/cards'
import { emblemOf } from './art/suits'
import type { Badge } from './badges'
import CardRank from './CardRank.vue'
import PowerBadge from './PowerBadge.vue'

/** The compact face is centred, so the next card of a fan would cover it. This one fills the edge that shows. */
const props = defineProps<{ card: Card; badges: Badge[] }>()

function alongTheFoot(index: number): string {
  const step = Math.min(76, 90 / props.badges.length)
  return `translate(${step * (index + 0.5) - 93} 92) scale(${step / 26})`
}
</script>

<template>
  <g transform="translate(-54 -48) scale(1.85)"><CardRank :rank="rankOf(card)" /></g>
  <path :d="emblemOf(card)" transform="translate(-56 -6) scale(.64)" />
  <PowerBadge v-for="(badge, index) in badges" :key="badge" :power="badge" :transform="alongTheFoot(index)" />
</template>
