<script setup lang="ts">
import { t } from '@renderer/locales/i18n'
import AppDialog from '@renderer/ui/AppDialog.vue'
import OtherTables from './OtherTables.vue'

defineEmits<{ close: [] }>()
</script>

<template>
  <AppDialog :title="t('watching.tables')" wide @close="$emit('close')">
    <OtherTables @chosen="$emit('close')" />
  </AppDialog>
</template>
