<script setup lang="ts">
import { useEventListener } from '@vueuse/core'
import { shallowRef, watch } from 'vue'
import { t } from '@renderer/locales/i18n'
import { language } from '@renderer/locales/locale'
import { hasVoice } from '@renderer/ui/speech'

const VOICES_MS = 4000

const isMute = shallowRef(false)
const isLinux = /X11; (?!CrOS)/.test(navigator.userAgent)

async function check(): Promise<void> {
  isMute.value = !(await hasVoice(VOICES_MS))
}

watch(language, check, { immediate: true })
useEventListener(window.speechSynthesis, 'voiceschanged', check)
</script>

<template>
  <p v-if="isMute" class="fault" role="alert">
    {{ t(isLinux ? 'speech.noVoiceOnLinux' : 'speech.noVoice') }}
  </p>
</template>
