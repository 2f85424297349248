<script setup lang="ts">
import { computed, useTemplateRef, watch } from 'vue'
import { t } from '@renderer/locales/i18n'
import AppIcon from '@renderer/ui/AppIcon.vue'
import { giveFocus, useKeyboardInUse } from '@renderer/ui/gestures/focus'
import type { PuzzleAttempt } from './useAttempt'

const { attempt } = defineProps<{ attempt: PuzzleAttempt; hasNext: boolean }>()
defineEmits<{ goOn: [] }>()

const isKeyboardInUse = useKeyboardInUse()
const wayOn = useTemplateRef('wayOn')
const state = computed(() => attempt.state.value)

watch(wayOn, (button) => isKeyboardInUse.value && giveFocus(button), { flush: 'post' })
</script>

<template>
  <div v-if="state === 'onLine'" class="buttons">
    <button type="button" class="button" :aria-disabled="!attempt.canHint.value" @click="attempt.hint">
      <AppIcon name="tip" />{{ t('hint.ask') }}
    </button>
    <button v-if="attempt.help.value === 'solution'" type="button" class="button" @click="attempt.restart">
      <AppIcon name="undo" />{{ t('puzzles.again') }}
    </button>
    <button v-else type="button" class="button" @click="attempt.showSolution">
      <AppIcon name="play" />{{ t('puzzles.solution') }}
    </button>
  </div>
  <div v-else-if="state === 'solved'" class="buttons">
    <button type="button" class="button" @click="attempt.restart">
      <AppIcon name="undo" />{{ t('puzzles.again') }}
    </button>
    <button ref="wayOn" type="button" class="button primary" @click="$emit('goOn')">
      {{ t(hasNext ? 'puzzles.next' : 'puzzles.toList') }}
    </button>
  </div>
  <div v-else class="buttons">
    <button ref="wayOn" type="button" class="button primary" @click="attempt.restart">
      <AppIcon name="undo" />{{ t('puzzles.again') }}
    </button>
    <button type="button" class="button" @click="attempt.showSolution">
      <AppIcon name="play" />{{ t('puzzles.solution') }}
    </button>
  </div>
</template>

<style scoped>
.buttons {
  display: flex;
  flex: none;
  gap: 0.5rem;
}

[data-shape='tall'] .button {
  flex: 1;
}
</style>
