<script setup lang="ts">
import { useEventListener } from '@vueuse/core'
import { computed } from 'vue'
import type { GameView } from '@core/engine/shared/view'
import { t } from '@renderer/locales/i18n'
import { isMyMove, throwInCards } from '@renderer/session/game-view'
import { useShortcut } from '@renderer/session/useShortcut'
import { useVisit } from '@renderer/session/visit'
import { aimAt } from '@renderer/ui/gestures/aim'
import IconButton from '@renderer/ui/IconButton.vue'

const props = defineProps<{ view: GameView }>()

const visit = useVisit()
const isWaiting = computed(() => props.view.phase !== 'over' && !isMyMove(props.view) && !visit.table?.paused)

function skip(): void {
  if (isWaiting.value) void visit.ask({ type: 'skip' })
}

/** Holding a card asks what it does, and is no tap on the table. */
function isOnTable({ target }: Event): boolean {
  const isInside = target instanceof Element && target.closest('.game-table') !== null
  return isInside && !aimAt(target).control && !target.closest('.playing-card')
}

// A finger that just misses the button for a quick draw must not throw that chance away.
useEventListener(
  'click',
  (tap) => isOnTable(tap) && throwInCards(props.view.own?.offer).length === 0 && skip(),
)
useShortcut('s', skip)
</script>

<template>
  <IconButton icon="skip" :label="t('table.skipBots')" :aria-disabled="!isWaiting" @click="skip" />
</template>
