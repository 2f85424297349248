<script setup lang="ts">
import { computed } from 'vue'
import { BOT_SPEEDS, type BotSpeed } from '@core/table/shared/timing'
import { t } from '@renderer/locales/i18n'
import { usePreferences } from '@renderer/session/preferences'
import { useVisit } from '@renderer/session/visit'
import ChoiceGroup from '@renderer/ui/ChoiceGroup.vue'

const visit = useVisit()
const preferences = usePreferences()
const speeds = computed(() => BOT_SPEEDS.map((value) => ({ value, label: t(`speed.${value}`) })))

const speed = computed({
  get: () => visit.table?.settings.botSpeed ?? preferences.chosen.botSpeed ?? 'normal',
  set(botSpeed: BotSpeed) {
    preferences.change({ botSpeed })
    if (visit.table) void visit.ask({ type: 'configure', settings: { botSpeed } })
  },
})
</script>

<template>
  <ChoiceGroup v-model="speed" :label="t('speed.label')" :options="speeds" />
</template>
