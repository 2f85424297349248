<script setup lang="ts">
import { computed } from 'vue'
import type { GameView } from '@core/engine/shared/view'
import type { PlayerInfo } from '@core/party/shared/view'
import { t } from '@renderer/locales/i18n'
import { placeName } from '@renderer/session/names'
import { nextSeat } from './seat-layout'
import { usePlace } from './seat-status'

const props = defineProps<{ view: GameView; seat: number; player: PlayerInfo }>()

const place = usePlace(
  () => props.view,
  () => props.seat,
)

/** The one thing most worth saying about a seat. */
const tag = computed(() => {
  const { view, seat, player } = props
  if (place.value) return { text: placeName(place.value), tone: 'bright' }
  if (player.cover) return { text: t(`seat.${player.cover}`), tone: 'warning' }
  if (player.away) return { text: t('seat.away'), tone: 'warning' }
  if (view.phase === 'setup') return view.seats[seat]?.arranged ? { text: t('seat.ready') } : null
  return nextSeat(view) === seat ? { text: t('seat.next'), tone: 'next' } : null
})
</script>

<template>
  <span v-if="tag" class="tag" :class="tag.tone">{{ tag.text }}</span>
</template>

<style scoped>
.next {
  background: var(--ivory);
  color: var(--ink);
}
</style>
