<script setup lang="ts">
import { t } from '@renderer/locales/i18n'
import { useVisit } from '@renderer/session/visit'
import ToggleSwitch from '@renderer/ui/ToggleSwitch.vue'

const visit = useVisit()
</script>

<template>
  <ToggleSwitch
    :label="t('options.open')"
    :note="t('options.openNote')"
    :model-value="visit.table?.settings.open ?? false"
    @update:model-value="visit.ask({ type: 'configure', settings: { open: $event } })"
  />
</template>
