<script setup lang="ts">
import { useElementBounding, useEventListener, useRafFn } from '@vueuse/core'
import { computed } from 'vue'
import { t } from '@renderer/locales/i18n'
import type { ChosenSet } from './choices'
import { useMoveInput } from './useMoveInput'

const props = defineProps<{ choice: ChosenSet }>()

const moveInput = useMoveInput()
const counts = computed(() => props.choice.cards.map((_, index) => index + 1).slice(props.choice.atLeast - 1))
const { left, top, width, update } = useElementBounding(() =>
  document.querySelector<HTMLElement>(`[data-key="${props.choice.from.key}"]`),
)
const anchor = computed(() => ({ '--x': `${left.value + width.value / 2}px`, top: `${top.value}px` }))

// The card slides about when the phone is turned or the hand changes.
useRafFn(update)
useEventListener('pointerdown', ({ target }) => {
  if (target instanceof Element && !target.closest('[data-choice], [data-key]')) moveInput.choice.value = null
})
</script>

<template>
  <div class="chooser" role="group" :aria-label="t('table.howMany')" :style="anchor" data-choice>
    <button
      v-for="count in counts"
      :key="count"
      type="button"
      class="button"
      :class="{ primary: count === choice.cards.length }"
      @click="moveInput.playChoice(count)"
    >
      {{
        t(count < choice.cards.length ? 'table.playSome' : count === 2 ? 'table.playBoth' : 'table.playAll', {
          count,
        })
      }}
    </button>
  </div>
</template>

<style scoped>
.chooser {
  position: fixed;
  z-index: 25;
  left: 0;
  display: flex;
  flex-wrap: wrap;
  justify-content: center;
  gap: 0.3rem;
  max-width: calc(100vw - 0.6rem);
  padding: 0.35rem 0.35rem 0.45rem;
  border: 1px solid var(--brass);
  border-radius: 1.8rem;
  background: var(--night);
  box-shadow: 0 0.4rem 1rem var(--shade);
  translate: clamp(0.3rem, var(--x) - 50%, 100vw - 100% - 0.3rem) calc(-100% - 1.6rem);
}

.button {
  padding: 0 0.8rem;
}
</style>
