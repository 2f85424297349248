<script setup lang="ts">
import { computed, shallowRef } from 'vue'
import { t } from '@renderer/locales/i18n'
import type { Frame } from '@renderer/session/frame'
import AppDialog from '@renderer/ui/AppDialog.vue'
import IconButton from '@renderer/ui/IconButton.vue'
import { useMoveInput } from '../own/useMoveInput'
import { logLines } from './log'

const LINES_SHOWN = 10

const props = defineProps<{ frame: Frame; names: string[] }>()

const { isPlayed } = useMoveInput()
const isOpen = shallowRef(false)
/** A replay may be seen from anyone's seat, so it names them all. */
const linesOf = (steps: Frame['steps']): ReturnType<typeof logLines> =>
  logLines(steps, isPlayed ? props.frame.view : { ...props.frame.view, own: null }, props.names)
const latest = computed(() => linesOf(props.frame.steps.slice(-LINES_SHOWN)))
</script>

<template>
  <div class="move-log">
    <div class="room">
      <div class="lines" role="log" aria-live="polite" :aria-label="t('log.title')">
        <p v-for="line in latest" :key="line.step">{{ line.text }}</p>
      </div>
    </div>
    <div class="buttons">
      <slot />
      <IconButton icon="log" :label="t('log.showAll')" @click="isOpen = true" />
    </div>
    <AppDialog v-if="isOpen" :title="t('log.title')" wide @close="isOpen = false">
      <ol class="all">
        <li v-for="line in linesOf(frame.steps).reverse()" :key="line.step">
          <span class="quiet">{{ line.step || '' }}</span> {{ line.text }}
        </li>
      </ol>
    </AppDialog>
  </div>
</template>

<style scoped>
.move-log {
  position: relative;
  display: flex;
  align-items: flex-end;
  justify-content: flex-end;
  min-height: var(--touch);
  font-size: 0.82rem;
  grid-area: log;
}

.room {
  position: relative;
  flex: 1;
  align-self: stretch;
}

/* Newest at the bottom. What does not fit fades away at the top. */
.lines {
  position: absolute;
  display: flex;
  flex-direction: column;
  justify-content: flex-end;
  gap: 0.15em;
  padding-block: 0 0.2rem;
  padding-inline: 0.3rem 0;
  overflow: hidden;
  color: var(--mist);
  line-height: 1.25;
  inset: 0;
  mask-image: linear-gradient(transparent, black min(35%, 100% - 2.3rem));
  overflow-wrap: anywhere;
}

.lines p:last-child {
  color: var(--ivory);
  font-weight: 700;
}

.buttons {
  display: flex;
  color: var(--mist);
}

[data-shape='wide'] .buttons,
[data-shape='flat'] .game-table:not(.tipped) .buttons {
  flex-direction: column;
}

[data-shape='wide'] .move-log {
  font-size: 0.98rem;
}

[data-shape='wide'] .lines {
  gap: 0.45em;
  padding-bottom: 0.7rem;
}

/* The button stays between the words and the hand. */
[dir='rtl'][data-shape='wide'] .move-log {
  flex-direction: row-reverse;
}

.all li {
  display: grid;
  padding: 0.35rem 0;
  border-top: 1px solid var(--line);
  grid-template-columns: 2.5rem 1fr;
}
</style>
