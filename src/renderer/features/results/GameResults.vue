<script setup lang="ts">
import confetti from 'canvas-confetti'
import { computed, onWatcherCleanup, useTemplateRef, watch } from 'vue'
import { must } from '@core/base/result'
import type { GameView } from '@core/engine/shared/view'
import { reportAt } from '@core/library/shared/evenings'
import { finishingOrder } from '@core/party/shared/evening'
import type { PlayerInfo, TableView } from '@core/party/shared/view'
import { EveningSummary, standingsOf } from '@renderer/features/evening'
import { t } from '@renderer/locales/i18n'
import { usePreferences } from '@renderer/session/preferences'
import ResultHeading from './ResultHeading.vue'
import UnturnedCards from './UnturnedCards.vue'

const CONFETTI_COLOURS = ['--brass', '--brass-light', '--ivory', '--ember']

const props = defineProps<{
  table: TableView
  view: GameView
  players: PlayerInfo[]
  isOfEvening: boolean
  isFresh: boolean
}>()

const preferences = usePreferences()
const report = computed(() => reportAt(props.table))
const places = computed(() =>
  finishingOrder(props.view.places, props.table.walkedOut ?? []).map((seat) => must(props.players[seat])),
)
const winner = computed(() => must((props.isOfEvening ? standingsOf(report.value) : places.value)[0]))
const isMine = computed(() => winner.value.id === props.table.you.id)
const seatOf = ({ id }: PlayerInfo): number => props.players.findIndex((player) => player.id === id)

function cardsLeft(player: PlayerInfo): number {
  const { hand, faceUp, faceDown } = must(props.view.seats[seatOf(player)])
  return hand + faceUp.length + faceDown
}

const canvas = useTemplateRef('canvas')
watch([canvas, () => props.isOfEvening], () => {
  const isWorthIt = props.isOfEvening || (props.isFresh && (isMine.value || !props.view.own))
  if (canvas.value && isWorthIt && !preferences.isStill) onWatcherCleanup(throwConfetti(canvas.value))
})

/** Throws confetti from both sides, and gives a function that clears it away. */
function throwConfetti(canvas: HTMLCanvasElement): () => void {
  const style = getComputedStyle(canvas)
  const colors = CONFETTI_COLOURS.map((name) => style.getPropertyValue(name).trim())
  // A worker would need a script from a blob, which the page's policy forbids.
  const throwSome = confetti.create(canvas, { resize: true, useWorker: false })
  for (const x of [0, 1]) {
    void throwSome({
      colors,
      particleCount: 45,
      spread: 55,
      startVelocity: 60,
      angle: 65 + 50 * x,
      origin: { x, y: 0.9 },
    })
  }
  return throwSome.reset
}
</script>

<template>
  <section
    class="results"
    :class="{ crowded: places.length > 5, 'of-evening': isOfEvening }"
    :aria-label="t('table.over')"
    data-covers
  >
    <div class="summary-area" tabindex="0" role="group" :aria-label="t('results.label')">
      <EveningSummary :report="report" :places="isOfEvening ? undefined : places" :me="table.you.id">
        <template #heading>
          <ResultHeading
            :view="view"
            :players="players"
            :winner="winner"
            :is-mine="isMine"
            :games="isOfEvening ? report.evening.games : undefined"
          />
        </template>
        <template #default="{ player }">
          <UnturnedCards
            v-if="table.unturned?.[seatOf(player)]?.length"
            :cards="must(table.unturned[seatOf(player)])"
            :rules="view.rules"
          />
          <small v-if="table.walkedOut?.includes(seatOf(player))">{{ t('results.left') }}</small>
          <small v-else-if="cardsLeft(player) > 0">{{ t('card.cards', cardsLeft(player)) }}</small>
        </template>
      </EveningSummary>
    </div>
    <div class="next row"><slot /></div>
    <canvas ref="canvas" aria-hidden="true" />
  </section>
</template>

<style scoped>
.results {
  position: fixed;
  z-index: 21;
  top: 0;
  left: 0;
  display: flex;
  flex-direction: column;
  width: 100%;
  height: 100%;
  padding: max(44px, 2.75rem) 0.6rem 0.6rem;
  background: radial-gradient(ellipse 75% 60% at 50% 30%, var(--felt), var(--night)) var(--felt-dark);
  animation: unveil 0.35s both;
}

.summary-area {
  position: relative;
  display: flex;
  flex: 1;
  min-height: 0;
  overflow-y: auto;
  outline-offset: -0.18rem;
}

.summary-area > :deep(*) {
  width: 100%;
  margin: auto;
}

.next {
  flex-wrap: wrap;
  justify-content: center;
  padding-top: 0.5rem;
}

[data-shape='tall'] .next :deep(.button) {
  padding: 0 0.8em;
  font-size: 0.95rem;
}

/* A set game has a score of its own, and a phone has no room for both. */
[data-shape='tall'] .set :deep(.scores) {
  display: none;
}

small {
  font-size: 0.7em;
  text-align: center;
}

canvas {
  position: absolute;
  top: 0;
  left: 0;
  width: 100%;
  height: 100%;
  pointer-events: none;
}

[data-shape='wide'] .results {
  --podium-size: 1.85rem;
  --scores-size: 1.35rem;

  padding: 3rem 3rem 1.5rem;
}

[data-shape='wide'] .results.crowded {
  --podium-size: 1.4rem;
}

[data-shape='wide'] .results.of-evening {
  --podium-size: 1.35rem;
  --scores-size: 1.05rem;
}

[data-shape='wide'] .results.of-evening.crowded {
  --podium-size: 1rem;
  --scores-size: 0.8rem;
}

[data-shape='flat'] .results {
  --podium-size: 0.85rem;
  --scores-size: 0.9rem;

  padding: 0.4rem 0.6rem 0.4rem max(48px, 3.2rem);
}

@keyframes unveil {
  from {
    opacity: 0;
  }
}
</style>
