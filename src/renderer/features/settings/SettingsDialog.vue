<script setup lang="ts">
import { computed, onUnmounted, shallowRef, watch } from 'vue'
import { MAX_NAME_LENGTH, nameFault, tidyName } from '@core/base/names'
import { t } from '@renderer/locales/i18n'
import { useDialogs } from '@renderer/session/dialogs'
import { hosting } from '@renderer/session/platform'
import { usePreferences } from '@renderer/session/preferences'
import { refusalInWords } from '@renderer/session/refusals'
import { useVisit } from '@renderer/session/visit'
import AppDialog from '@renderer/ui/AppDialog.vue'
import NameField from '@renderer/ui/NameField.vue'
import { useNotices } from '@renderer/ui/notices'
import { onDemand } from '@renderer/ui/on-demand'
import { canOverrideSilentMode } from '@renderer/ui/sound'
import ToggleSwitch from '@renderer/ui/ToggleSwitch.vue'
import BotSpeedChoice from './BotSpeedChoice.vue'
import LanguageChoice from './LanguageChoice.vue'
import ThemeChoice from './ThemeChoice.vue'
import VolumeSlider from './VolumeSlider.vue'

const SWITCHES = [
  'sound',
  'fourColour',
  'reduceMotion',
  'tips',
  'shortcuts',
  'largePrint',
  'speakMoves',
] as const
const VoiceCheck = onDemand(() => import('./VoiceCheck.vue'))

const preferences = usePreferences()
const dialogs = useDialogs()
const visit = useVisit()
const notices = useNotices()
const nameBefore = preferences.chosen.name
const name = shallowRef(nameBefore)
const fault = computed(() => (name.value.trim() === '' ? null : nameFault(tidyName(name.value))))

// A name that will not do leaves the old one standing, and not as much of itself as had been typed.
watch(name, () => preferences.change({ name: fault.value ? nameBefore : tidyName(name.value) }))
onUnmounted(
  () => fault.value && notices.remark(t(`name.unchanged.${fault.value}`, { limit: MAX_NAME_LENGTH })),
)

/** Turning tips back on starts them afresh. */
function flip(key: (typeof SWITCHES)[number], on: boolean): void {
  preferences.change({ [key]: on, ...(key === 'tips' && { tipsSeen: [] }) })
}
</script>

<template>
  <AppDialog :title="t('settings.title')">
    <LanguageChoice />
    <ThemeChoice />
    <div class="stack switches">
      <VolumeSlider />
      <ToggleSwitch
        v-if="canOverrideSilentMode()"
        :label="t('settings.soundWhenSilent')"
        :note="t('settings.stopsMusic')"
        :model-value="preferences.chosen.soundWhenSilent"
        @update:model-value="preferences.change({ soundWhenSilent: $event })"
      />
      <ToggleSwitch
        v-for="key in SWITCHES"
        :key="key"
        :label="t(`settings.${key}`)"
        :model-value="preferences.chosen[key]"
        @update:model-value="flip(key, $event)"
      />
      <VoiceCheck v-if="preferences.chosen.speakMoves" />
    </div>
    <BotSpeedChoice v-if="visit.table ? visit.table.you.owner : hosting" />
    <NameField v-if="!visit.table" v-model="name" :fault="fault && refusalInWords(fault)" />
    <button type="button" class="button" @click="dialogs.show('keys')">{{ t('keys.title') }}</button>
  </AppDialog>
</template>

<style scoped>
.switches {
  --gap: 0;
}
</style>
