<script setup lang="ts">
import { computed } from 'vue'
import type { GameView } from '@core/engine/shared/view'
import { t } from '@renderer/locales/i18n'
import { aroundGap } from '@renderer/locales/prose'
import { throwInCards } from '@renderer/session/game-view'
import type { Flip } from '../motion/useFlipReveal'
import { useMoveInput } from '../own/useMoveInput'
import PlayOrder from '../seats/PlayOrder.vue'
import { promptFor } from './prompt'
import TurnTimer from './TurnTimer.vue'

/** Advice of more letters than this is set smaller, and may take two lines. */
const ONE_LINE = 24
/** Counting the tag beside it twice, as that narrows both lines. */
const TWO_LINES = 70

const props = defineProps<{
  view: GameView
  names: string[]
  flip: Flip | null
  live: boolean
  endsAt: number | null
}>()

const { isPlayed, arranging } = useMoveInput()
const prompt = computed(() => {
  const { draft, lifted } = arranging
  return promptFor(props.view, {
    isPlayed,
    isFlipping: props.flip !== null && !props.flip.turned,
    arranging: draft.value && { laid: draft.value.length, isSwapping: lifted.value !== null },
  })
})
const status = computed(() => aroundGap(prompt.value.status))
const isEclipsed = computed(() => props.live && throwInCards(props.view.own?.offer).length > 0)
</script>

<template>
  <div class="prompt">
    <div class="words" :class="{ eclipsed: isEclipsed }">
      <p class="status" role="status">
        <!-- Left to change by itself, the name would be read out bare, or twice. -->
        <span :key="prompt.mover ?? 'nobody'" class="whose" :class="{ mine: prompt.isMine }">
          <span v-if="status.before">{{ status.before }}</span>
          <bdi v-if="prompt.mover !== null" class="clipped" translate="no" aria-live="off">{{
            names[prompt.mover]
          }}</bdi>
          <span v-if="status.after">{{ status.after }}</span>
        </span>
        <template v-if="prompt.isMine">
          <span class="visually-hidden">{{ t('between.spoken') }}</span>
          <span
            class="advice"
            :class="{
              long: prompt.advice.length > ONE_LINE,
              longer: prompt.advice.length + 2 * status.before.length > TWO_LINES,
            }"
            >{{ prompt.advice }}</span
          >
        </template>
      </p>
      <p v-if="!prompt.isMine && prompt.advice" class="advice demand">{{ prompt.advice }}</p>
    </div>
    <div class="margins">
      <PlayOrder :view="view" :names="names" />
      <TurnTimer v-if="endsAt !== null" :ends-at="endsAt" />
    </div>
  </div>
</template>

<style scoped>
.prompt {
  position: relative;
  z-index: 2;
  display: flex;
  flex-direction: column;
  justify-content: center;
  gap: 0.3em;
  min-width: 0;
  font-size: var(--prompt-size);
  grid-area: prompt;
}

.words,
.status,
.margins {
  display: flex;
  align-items: center;
  justify-content: center;
  gap: 0.3em 0.6em;
  min-width: 0;
  max-width: 100%;
}

.whose {
  display: flex;
  min-width: 0;
  max-width: 100%;
  white-space: pre;
  padding: 0.22em 0.8em;
  border-radius: 1em;
  background: var(--glass);
  font-size: 0.9em;
  font-weight: 650;
}

/* Without its space, the full stop is read out as a dot. */
.visually-hidden {
  white-space: pre;
}

bdi {
  max-width: 12em;
}

/* The button for a throw-in takes its place. */
.eclipsed {
  opacity: 0;
}

.mine {
  flex: none;
  background: var(--brass);
  box-shadow: 0 0 0.9em var(--brass-glow);
  color: var(--ink);
  font-weight: 800;
}

.advice {
  font-family: var(--font-display);
  font-weight: 700;
  line-height: 1.05;
  text-wrap: balance;
}

.demand {
  flex: none;
  max-width: 60%;
}

[data-shape='flat'] .demand {
  max-width: 100%;
}

[data-shape='tall'] .long,
[data-shape='tall'] .demand {
  font-size: 0.8em;
}

[data-shape='tall'] .longer {
  font-size: 0.66em;
}

[data-shape='flat'] .long {
  font-size: 0.85em;
}

[data-shape='flat'] .game-table:not(.watched) .words,
[data-shape='flat'] .game-table:not(.watched) .status {
  flex-direction: column;
  text-align: center;
}

[data-shape='flat'] .game-table:not(.watched) .words {
  flex: 1;
}

/* The order of play and the timer never share a line with a name. Where there is none to spare, they flank the pile. */
[data-shape='tall'] .margins,
[data-shape='wide'] .game-table:not(.watched) .margins {
  --flank: 5rem;
  --flow: column;

  position: absolute;
  justify-content: space-between;
  max-width: none;
  pointer-events: none;
  inset: auto 2.2rem calc(100% + 6rem);
}

[data-shape='tall'] .margins .timer,
[data-shape='wide'] .game-table:not(.watched) .timer {
  margin-left: auto;
}

[data-shape='tall'] .margins {
  --flank: 3.15rem;

  inset: auto -0.4rem calc(100% + 1.4rem);
}
</style>
