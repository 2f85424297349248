<script setup lang="ts">
import { computed, watch } from 'vue'
import { t } from '@renderer/locales/i18n'
import { isMyMove } from '@renderer/session/game-view'
import { useNavigation } from '@renderer/session/navigation'
import { appWindow } from '@renderer/session/platform'
import { useSound } from '@renderer/session/useSound'
import { useVisit } from '@renderer/session/visit'

const visit = useVisit()
const navigation = useNavigation()
const sound = useSound()
const gameAtFirst = visit.table?.gameNumber

const call = computed(() => {
  const { game, gameNumber } = visit.table ?? {}
  if (!game || game.phase === 'over') return null
  if (game.phase === 'play' && isMyMove(game)) return 'yourTurn'
  return gameNumber !== gameAtFirst || isMyMove(game) ? 'dealt' : null
})

watch(call, (now, before) => {
  if (now !== 'yourTurn' && before) return
  sound('yourTurn')
  void appWindow?.callAttention()
})
</script>

<template>
  <div v-if="call" class="call row" role="alert">
    <p>{{ t(`practice.${call}`) }}</p>
    <button type="button" class="button primary" @click="navigation.toTable">
      {{ t('practice.toTable') }}
    </button>
  </div>
</template>

<style scoped>
.call {
  padding: 0.3rem 0.4rem;
  padding-inline-start: 1rem;
  border: 1px solid var(--brass);
  border-radius: 1.8rem;
  background: var(--night);
  box-shadow: 0 0.4rem 1.2rem var(--shade);
  font-weight: 700;
  pointer-events: auto;
}

.button {
  flex: none;
}
</style>
