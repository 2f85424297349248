<script setup lang="ts">
import { useTimeout } from '@vueuse/core'
import { computed, inject } from 'vue'
import { must } from '@core/base/result'
import type { PlayerInfo, TableView } from '@core/party/shared/view'
import { t } from '@renderer/locales/i18n'
import { listed, sentences } from '@renderer/locales/prose'
import { SHOWN_FRAME } from '@renderer/session/frame'
import { tableColour, tableTitle } from '@renderer/session/tables'
import { useAnnouncement } from '@renderer/ui/notices'
import { stakeAt } from './stake'

/** Time enough to read it, however soon the first card is played. */
const LEAST_MS = 10_000

/** Tells a player where to sit, and with whom. It lies where the pile will be, and steps aside for the first card. */
const props = defineProps<{ table: number; view: TableView; players: PlayerInfo[] }>()

const frame = must(inject(SHOWN_FRAME))
const hasBegun = computed(() =>
  frame.value.steps.some(({ events: [first] }) => first?.type !== 'dealt' && first?.type !== 'arranged'),
)
const hadBegun = hasBegun.value
const isRead = useTimeout(LEAST_MS)
const isShown = computed(() => !hasBegun.value || !(hadBegun || isRead.value))
const stake = computed(() => stakeAt(props.table, props.view))
const company = computed(() => {
  const others = props.players.filter(({ id }) => id !== props.view.you.id)
  return t('tables.with', { names: listed(others.map(({ name }) => name)) })
})

useAnnouncement(() => (hadBegun ? '' : sentences([tableTitle(props.table), stake.value, company.value])))
</script>

<template>
  <div v-if="isShown" class="table-call" :class="{ aside: hasBegun }">
    <p :style="{ background: tableColour(table) }">
      <span v-if="stake" class="stake">{{ stake }}</span>
      <strong>{{ tableTitle(table) }}</strong>
      <span class="company" translate="no">{{ company }}</span>
    </p>
  </div>
</template>

<style scoped>
/* Out of the flow and deaf to taps, so that it moves nothing and delays nobody. */
.table-call {
  position: absolute;
  z-index: 3;
  display: flex;
  grid-area: centre;
  inset: 0 0 0.35rem;
  pointer-events: none;
}

p {
  display: flex;
  flex: 1;
  flex-direction: column;
  justify-content: center;
  gap: 0.15em;
  min-width: 0;
  padding: 0.2em 0.6em;
  overflow: hidden;
  border: 1px solid transparent;
  border-radius: 1rem;
  box-shadow: 0 0.3rem 1rem var(--shade);
  color: var(--ink);
  font-weight: 650;
  line-height: 1.15;
  text-align: center;
  animation: appear 0.3s var(--ease);
  overflow-wrap: anywhere;
}

strong {
  font: 700 1.9em / 1.05 var(--font-display);
}

.stake {
  font-weight: 800;
  letter-spacing: 0.08em;
  text-transform: uppercase;
}

[data-shape='flat'] .table-call:not(.aside) {
  font-size: 0.9rem;
}

[data-shape='wide'] .table-call:not(.aside) {
  margin: 0 5rem;
  font-size: 1.7rem;
}

.aside {
  align-items: flex-end;
  font-size: 0.75rem;
  grid-area: log;
}

.aside strong {
  font-size: 1.3em;
}

[data-shape='wide'] .aside {
  font-size: 1.1rem;
}
</style>
