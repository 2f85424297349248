<script setup lang="ts">
import { useEventListener, useIntervalFn } from '@vueuse/core'
import { computed } from 'vue'
import { t } from '@renderer/locales/i18n'
import { useArrows } from '@renderer/ui/gestures/arrows'
import { frontDialog } from '@renderer/ui/gestures/focus'
import { keyOf } from '@renderer/ui/gestures/key-names'
import IconButton from '@renderer/ui/IconButton.vue'
import SelectBox from '@renderer/ui/SelectBox.vue'
import type { PastGame } from './past-game'

const JUMPS: Record<string, number> = { Home: 0, End: Infinity }
const STEP_MS = 1100

const props = defineProps<{ game: PastGame; names: string[] }>()

const moves = computed(() => props.game.record.moves.length)
const viewpoints = computed(() => [
  { value: null as number | null, label: t('replay.allCards') },
  ...props.names.map((name, seat) => ({ value: seat, label: t('replay.as', { name }) })),
])
const playback = useIntervalFn(
  () => (props.game.step < moves.value ? props.game.show(props.game.step + 1) : playback.pause()),
  STEP_MS,
  { immediate: false },
)

const isPlaying = playback.isActive

function go(step: number): void {
  playback.pause()
  props.game.show(step)
}

function play(): void {
  props.game.show(props.game.step < moves.value ? props.game.step + 1 : 0)
  playback.resume()
}

// Left, right, Home and End move through the replay wherever the focus is, and do nothing else.
useArrows(({ direction, isSideways }) => {
  if (isSideways) go(props.game.step + direction)
  return isSideways
})
useEventListener('keydown', (event) => {
  const to = JUMPS[keyOf(event) ?? '']
  if (to === undefined || frontDialog()) return
  event.preventDefault()
  go(to)
})
</script>

<template>
  <div class="controls">
    <div class="transport row left-to-right">
      <IconButton icon="back" :label="t('replay.previous')" @click="go(game.step - 1)" />
      <IconButton
        :icon="isPlaying ? 'pause' : 'play'"
        outlined
        :label="t(isPlaying ? 'replay.pause' : 'replay.play')"
        @click="isPlaying ? playback.pause() : play()"
      />
      <IconButton icon="forward" :label="t('replay.next')" @click="go(game.step + 1)" />
      <input
        type="range"
        :max="moves"
        :value="game.step"
        :aria-label="t('replay.move')"
        @input="go(($event.target as HTMLInputElement).valueAsNumber)"
      />
      <span class="count">{{ t('replay.progress', { step: game.step, moves }) }}</span>
    </div>
    <div class="choices row">
      <SelectBox
        bare
        :label="t('replay.viewpoint')"
        :options="viewpoints"
        :model-value="game.seat"
        @update:model-value="game.show(game.step, $event)"
      />
      <slot />
    </div>
  </div>
</template>

<style scoped>
.controls {
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  justify-content: center;
  gap: 0.2rem 0.8rem;
}

.transport {
  flex: 1 0 min(100%, 22rem);
  gap: 0.1rem;
}

/* There is no height for a second row, so the slider and the list give way. */
[data-shape='flat'] .controls {
  flex-wrap: nowrap;
}

[data-shape='flat'] .transport {
  flex-basis: 0;
}

.count {
  min-width: 4.6rem;
  font-variant-numeric: tabular-nums;
  text-align: right;
}

.choices {
  min-width: 0;
}

.choices :deep(select) {
  min-width: var(--touch);
}

.choices > :first-child {
  flex: 0 1 auto;
  min-width: var(--touch);
}

input {
  flex: 1;
  width: var(--touch);
  min-width: var(--touch);
  height: var(--touch);
  appearance: none;
  cursor: pointer;
}

input::-webkit-slider-runnable-track {
  height: 0.4rem;
  border-radius: 0.2rem;
  background: var(--edge);
}

input::-webkit-slider-thumb {
  width: 1.4rem;
  height: 1.4rem;
  margin-top: -0.5rem;
  border-radius: 50%;
  appearance: none;
  background: var(--brass);
}
</style>
