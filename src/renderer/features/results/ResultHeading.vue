<script setup lang="ts">
import { computed, onMounted, useTemplateRef } from 'vue'
import type { GameView } from '@core/engine/shared/view'
import type { PlayerInfo } from '@core/party/shared/view'
import { STALEMATE_MOVES } from '@core/rules/options'
import { t } from '@renderer/locales/i18n'
import LastMove from './LastMove.vue'

/** With a count of `games`, it is the evening that has been won. */
const props = defineProps<{
  view: GameView
  players: PlayerInfo[]
  winner: PlayerInfo
  isMine: boolean
  games?: number
}>()

const words = computed(() =>
  t(`${props.games ? 'evening' : 'results'}.${props.isMine ? 'youWin' : 'theyWin'}`, {
    name: props.winner.name,
  }),
)

const heading = useTemplateRef('heading')
onMounted(() => document.querySelector('[role=dialog]') ?? heading.value?.focus({ preventScroll: true }))
</script>

<template>
  <div class="verdict">
    <h2 ref="heading" tabindex="-1">{{ words }}</h2>
    <p v-if="games" class="quiet">{{ t('evening.after', games) }}</p>
    <p v-else-if="view.stalemate" class="quiet">
      {{ t(view.deadlock ? 'results.deadlock' : 'results.stalemate', { moves: STALEMATE_MOVES }) }}
    </p>
    <LastMove v-else :names="players.map(({ name }) => name)" />
  </div>
</template>

<style scoped>
.verdict {
  --last-card: 2rem;

  text-align: center;
}

h2 {
  max-height: 2.4em;
  margin-bottom: 0.2rem;
  overflow: hidden;
  font-size: 1.6rem;
  overflow-wrap: anywhere;
}

[data-shape='wide'] .verdict {
  --last-card: 3.2rem;

  font-size: 1.2rem;
}

[data-shape='wide'] h2 {
  font-size: 3rem;
}
</style>
