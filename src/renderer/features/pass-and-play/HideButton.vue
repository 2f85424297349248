<script setup lang="ts">
import { useTimeoutFn } from '@vueuse/core'
import { computed, watchEffect } from 'vue'
import { t } from '@renderer/locales/i18n'
import { useDialogs } from '@renderer/session/dialogs'
import { useVisit } from '@renderer/session/visit'
import { useAnnouncement } from '@renderer/ui/notices'

/** Time to see new cards and make a quick draw. It is the same whether or not there is one, since the room can time it. */
const LOOK_MS = 3000

/** After a draw, the cards hide themselves. Someone who came to cut in takes as long as they like. */
const props = defineProps<{ hasDrawn: boolean }>()

const visit = useVisit()
const dialogs = useDialogs()
const hide = (): void => void visit.ask({ type: 'curtain', player: null })
const isCounting = computed(() => props.hasDrawn && !visit.table?.paused && dialogs.open.length === 0)
const look = useTimeoutFn(hide, LOOK_MS, { immediate: false })

watchEffect(() => (isCounting.value ? look.start() : look.stop()))
useAnnouncement(() => t(props.hasDrawn ? 'pass.hidesSoon' : 'pass.hideWhenDone'))
</script>

<template>
  <div class="hiding">
    <button type="button" class="button primary" data-action="curtain" @click="hide">
      {{ t('pass.hide') }}
      <span v-if="isCounting" class="time-left" :style="{ animationDuration: `${LOOK_MS}ms` }" />
    </button>
  </div>
</template>

<style>
/* Out of turn there is nothing to draw or pick up, and this takes their place. */
.game-table.passing .actions {
  display: none;
}
</style>

<style scoped>
.hiding {
  position: relative;
  z-index: 4;
  grid-area: actions;
  place-self: center;
}

.button {
  position: relative;
}

.time-left {
  position: absolute;
  height: 0.2em;
  border-radius: 0.1em;
  background: var(--ink);
  animation: run-out linear forwards;
  inset: auto 1.2em 0.3em;
}

@keyframes run-out {
  to {
    transform: scaleX(0);
  }
}

[data-shape='wide'] .hiding {
  padding-inline-start: 1.25rem;
  font-size: 1.1rem;
  justify-self: start;
}

[data-shape='flat'] .button {
  padding-block: 0.4em;
  white-space: normal;
}
</style>
