<script setup lang="ts">
import { useEventListener } from '@vueuse/core'
import { computed, onMounted, onUnmounted, watch } from 'vue'
import { t } from '@renderer/locales/i18n'
import { language } from '@renderer/locales/locale'
import type { Frame } from '@renderer/session/frame'
import { useVisit } from '@renderer/session/visit'
import { deviceVoice, hasVoice, Narrator, wakeVoice } from '@renderer/ui/speech'
import { spokenMoves, spokenPrompt } from './spoken'

const VOICES_MS = 10_000

/** `frame` is the one that is shown, so a blind flip is told only once it has been turned. */
const props = defineProps<{ frame: Frame; names: string[] }>()

const visit = useVisit()
const narrator = new Narrator(deviceVoice)
let toldStep = props.frame.view.step - Number(props.frame.fresh !== null)
let toldPrompt = ''
let isOpen = true

const prompt = computed(() => {
  const { view } = props.frame
  const { curtain, game } = visit.table ?? {}
  const next = !view.own && view.step === game?.step && visit.shown.find(({ id }) => id === curtain?.next)
  return next ? t('speech.passTo', { name: next.name }) : spokenPrompt(view)
})

function tell(): void {
  const { steps, view } = props.frame
  const news = spokenMoves(steps.filter(({ step }) => step > toldStep).slice(-2), view, props.names)
  // Others' arranging asks nothing new of this player.
  const isRepeat = prompt.value === toldPrompt && (view.phase === 'setup' || !news)
  narrator.tell(news, isRepeat ? '' : prompt.value)
  toldStep = view.step
  toldPrompt = prompt.value
}

// What is waiting to be said would be read by the wrong voice.
watch(language, () => narrator.stop())
watch([() => props.frame, prompt], tell, { flush: 'post' })
onMounted(async () => {
  if ((await hasVoice(VOICES_MS)) && isOpen) tell()
})
onUnmounted(() => {
  isOpen = false
  narrator.stop()
})
useEventListener('click', wakeVoice, { once: true })
</script>

<template><slot /></template>
