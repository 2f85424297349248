<script setup lang="ts">
import type { GameView } from '@core/engine/shared/view'
import { t } from '@renderer/locales/i18n'
import { isDuel } from './seats/seat-layout'

defineProps<{ view: GameView }>()
</script>

<template>
  <div class="floor" aria-hidden="true"><div class="table-top felt" /></div>
  <!-- Drawn for clockwise play: up the left of the table, and down the right. -->
  <div
    v-if="view.turn !== null && !isDuel(view)"
    class="currents"
    :class="{ reversed: view.direction === -1 }"
    role="img"
    :aria-label="t(view.direction === 1 ? 'table.order.clockwise' : 'table.order.anticlockwise')"
  >
    <svg v-for="side in 2" :key="side" viewBox="0 0 30 200">
      <path d="M26 196Q-8 100 24 8M8 19 25 5l3 22" />
    </svg>
  </div>
</template>

<style scoped>
.floor {
  position: absolute;
  z-index: -1;
  overflow: hidden;
  inset: 0;
}

.table-top {
  --rim: 0.6rem;

  position: absolute;
  border: var(--rim) solid var(--rail);
  border-radius: 8rem / 4.5rem;
  box-shadow:
    inset 0 0 0 0.1rem var(--brass-dark),
    inset 0 0.35rem 0 0.2rem var(--shade),
    0 0 0 0.1rem var(--line),
    0 var(--rim) 0 0.15rem var(--shade);
  inset: 3.1rem -5.5rem 2.6rem;
}

[data-shape='flat'] .table-top {
  inset: 0.7rem -9rem -5rem;
}

[data-shape='wide'] .table-top {
  --rim: 1.2rem;

  border-radius: 13rem 13rem 21rem 21rem;
  inset: 3.4rem 4rem 10.5rem;
}

[data-shape='wide'] .watched .table-top {
  bottom: 3.6rem;
  border-radius: 15rem 15rem 27rem 27rem / 15rem 15rem 22rem 22rem;
}

.currents {
  position: relative;
  display: none;
  grid-area: centre;
  transition: transform 0.6s var(--ease);
}

[data-shape='wide'] .currents {
  display: block;
}

.reversed {
  transform: scaleY(-1);
}

svg {
  position: absolute;
  top: 8%;
  left: 0.3rem;
  width: 2.4rem;
  height: 84%;
  overflow: visible;
  fill: none;
  stroke: var(--brass);
  stroke-width: 3.5;
  stroke-linecap: round;
  stroke-linejoin: round;
  opacity: 0.6;
}

svg + svg {
  right: 0.3rem;
  left: auto;
  transform: rotate(180deg);
}
</style>
