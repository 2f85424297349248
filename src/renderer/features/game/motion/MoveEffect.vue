<script setup lang="ts">
import { useTimeout } from '@vueuse/core'
import type { Badge } from '@renderer/cards/badges'
import PowerBadge from '@renderer/cards/PowerBadge.vue'
import { t } from '@renderer/locales/i18n'
import type { EffectKind } from './effects'
import type { PlacedEffect } from './motion-plan'
import './effects.css'

const SHOWN_MS = 1500
/** How many loose pieces an effect has: flames, rings, chevrons or stars. */
const PIECES: Partial<Record<EffectKind, number>> = {
  burn: 7,
  reset: 2,
  lower: 3,
  mirror: 1,
  reverse: 1,
  target: 1,
  wild: 8,
  give: 8,
  groan: 1,
}
const EMBLEMS: Record<EffectKind, Badge | null> = {
  burn: 'burn',
  reset: 'reset',
  skip: 'skip',
  reverse: 'reverse',
  lower: 'lower',
  mirror: 'mirror',
  give: 'give',
  target: 'target',
  again: 'again',
  wild: 'wild',
  stranded: 'notLast',
  groan: null,
}

const { effect } = defineProps<{ effect: PlacedEffect }>()

// A timer, since with reduced motion there is no animation to end.
const isOver = useTimeout(effect.at + SHOWN_MS)
const emblem = EMBLEMS[effect.kind]
</script>

<template>
  <div
    v-if="!isOver"
    class="effect"
    :data-effect="effect.kind"
    :style="{
      '--x': `${effect.box.x}px`,
      '--from-x': `${effect.from.x - effect.box.x}px`,
      '--from-y': `${effect.from.y - effect.box.y}px`,
      '--at': `${effect.at}ms`,
      top: `${effect.box.y}px`,
      fontSize: `${effect.box.width}px`,
    }"
  >
    <i v-for="piece in PIECES[effect.kind] ?? 0" :key="piece" :style="{ '--n': piece }" />
    <svg v-if="emblem" viewBox="-14 -14 28 28"><PowerBadge :power="emblem" /></svg>
    <b>{{ t(`table.cue.${effect.words ?? effect.kind}`, { n: effect.count, run: effect.count }) }}</b>
  </div>
</template>
