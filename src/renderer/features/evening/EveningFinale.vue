<script setup lang="ts">
import { useEventListener, useTimeoutFn } from '@vueuse/core'
import { computed, onMounted, shallowRef, useTemplateRef, watch } from 'vue'
import type { EveningReport } from '@core/library/shared/evenings'
import { t } from '@renderer/locales/i18n'
import { usePreferences } from '@renderer/session/preferences'
import { useSound } from '@renderer/session/useSound'
import ConfettiBurst from '@renderer/ui/ConfettiBurst.vue'
import { frontDialog } from '@renderer/ui/gestures/focus'
import { finaleSteps, STEP_MS } from './finale-steps'
import FinaleReveal from './FinaleReveal.vue'
import FinaleSummary from './FinaleSummary.vue'

/** A presenter's clicker sends one of these too. */
const ONWARD_KEYS = ['ArrowRight', 'ArrowLeft', 'ArrowDown', 'PageDown']
const PRESS_KEYS = ['Enter', ' ']

/** It fills its box. Unless it `isFresh` it opens at its end, the summary. */
const props = defineProps<{ report: EveningReport; isFresh: boolean; me?: number | null }>()
const emit = defineEmits<{ ended: [] }>()

const preferences = usePreferences()
const sound = useSound()
const root = useTemplateRef('root')
const steps = computed(() => finaleSteps(props.report))
const index = shallowRef(props.isFresh ? 0 : Infinity)
const step = computed(() => steps.value[index.value])
const isCheered = shallowRef(false)
const timer = useTimeoutFn(moveOn, () => STEP_MS[step.value?.kind ?? 'opening'], { immediate: props.isFresh })

function moveOn(): void {
  index.value++
}

watch(index, () => {
  const kind = step.value?.kind
  isCheered.value ||= !kind || kind === 'first'
  if (kind) {
    timer.start()
    sound(kind === 'first' ? 'win' : kind === 'loser' ? 'lose' : 'flipGood')
  } else {
    timer.stop()
    emit('ended')
  }
})

useEventListener('keydown', (event) => {
  const isOnControl = event.target instanceof Element && event.target.closest('button, a, input, select')
  const isOnward = ONWARD_KEYS.includes(event.key) || (PRESS_KEYS.includes(event.key) && !isOnControl)
  if (step.value && isOnward && !event.repeat && !frontDialog()) moveOn()
})
onMounted(() => step.value && !frontDialog() && root.value?.focus({ preventScroll: true }))
</script>

<template>
  <div ref="root" class="finale" tabindex="-1" role="group" :aria-label="t('evening.title')">
    <template v-if="step">
      <FinaleReveal class="shown" :report="report" :step="step" :index="index" @click="moveOn" />
      <div class="controls row">
        <button type="button" class="button plain" @click="index = Infinity">
          {{ t('evening.finale.skip') }}
        </button>
        <div class="progress" aria-hidden="true">
          <i v-for="(_, at) in steps" :key="at" :class="{ reached: at <= index }" />
        </div>
        <button type="button" class="button plain" @click="moveOn">{{ t('evening.finale.next') }}</button>
      </div>
    </template>
    <FinaleSummary v-else class="shown" :report="report" :me="me" />
    <ConfettiBurst v-if="isCheered && !preferences.isStill" />
  </div>
</template>

<style scoped>
.finale {
  position: relative;
  display: flex;
  flex: 1;
  flex-direction: column;
  width: 100%;
  min-width: 0;
  height: 100%;
  min-height: 0;
}

.shown {
  flex: 1;
  min-height: 0;
}

.controls {
  justify-content: center;
  color: var(--mist);
}

.progress {
  display: flex;
  flex: 0 1 14rem;
  min-width: 0;
  align-items: center;
  justify-content: space-between;
}

i {
  width: 0.5rem;
  height: 0.5rem;
  border: 1px solid var(--edge);
  border-radius: 50%;
}

.reached {
  border: 0.25rem solid var(--brass);
}
</style>
