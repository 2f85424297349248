<script setup lang="ts">
import type { Sitter } from '@core/party/shared/view'
import { t } from '@renderer/locales/i18n'
import { useVisit } from '@renderer/session/visit'
import IconButton from '@renderer/ui/IconButton.vue'

defineProps<{ sitter: Sitter }>()

const visit = useVisit()
</script>

<template>
  <IconButton
    v-if="visit.table?.backup?.player !== sitter.id && visit.table?.backupAsked !== sitter.id"
    icon="host"
    :label="t('backup.make', { name: sitter.name })"
    @click="visit.ask({ type: 'askBackup', player: sitter.id })"
  />
</template>
