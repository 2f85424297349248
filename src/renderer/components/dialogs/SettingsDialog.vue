<script setup lang="ts">
import { computed, shallowRef, watch } from 'vue'
import { nameFault } from '@shared/names'
import { desktop } from '../../desktop'
import { t } from '../../i18n'
import { useDialogs } from '../../stores/dialogs'
import { usePreferences } from '../../stores/preferences'
import { useVisit } from '../../stores/visit'
import { refusalInWords } from '../../words/refusals'
import BotSpeedChoice from '../lobby/BotSpeedChoice.vue'
import AppDialog from '../ui/AppDialog.vue'
import NameField from '../ui/NameField.vue'
import ToggleSwitch from '../ui/ToggleSwitch.vue'

const SWITCHES = ['sound', 'fourColour', 'reduceMotion', 'tips', 'shortcuts'] as const

const preferences = usePreferences()
const dialogs = useDialogs()
const visit = useVisit()
const name = shallowRef(preferences.chosen.name)
const fault = computed(() => (name.value.trim() === '' ? null : nameFault(name.value.trim())))

watch(name, () => fault.value || preferences.change({ name: name.value.trim() }))

/** Turning tips back on starts them afresh. */
function flip(key: (typeof SWITCHES)[number], on: boolean): void {
  preferences.change({ [key]: on, ...(key === 'tips' && { tipsSeen: [] }) })
}
</script>

<template>
  <AppDialog :title="t('settings.title')">
    <div class="stack switches">
      <ToggleSwitch
        v-for="key in SWITCHES"
        :key="key"
        :label="t(`settings.${key}`)"
        :model-value="preferences.chosen[key]"
        @update:model-value="flip(key, $event)"
      />
    </div>
    <BotSpeedChoice v-if="visit.table ? visit.table.you.owner : desktop" />
    <NameField v-if="!visit.table" v-model="name" :fault="fault && refusalInWords(fault)" />
    <button type="button" class="button" @click="dialogs.show('keys')">{{ t('keys.title') }}</button>
  </AppDialog>
</template>

<style scoped>
.switches {
  --gap: 0;
}
</style>
