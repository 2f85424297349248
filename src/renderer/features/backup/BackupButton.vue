<script setup lang="ts">
import type { PlayerInfo } from '@core/party/shared/view'
import { t } from '@renderer/locales/i18n'
import { useVisit } from '@renderer/session/visit'
import IconButton from '@renderer/ui/IconButton.vue'

defineProps<{ player: PlayerInfo }>()

const visit = useVisit()
</script>

<template>
  <IconButton
    v-if="visit.table?.backup?.player !== player.id && visit.table?.backupAsked !== player.id"
    icon="host"
    :label="t('backup.make', { name: player.name })"
    @click="visit.ask({ type: 'askBackup', player: player.id })"
  />
</template>
