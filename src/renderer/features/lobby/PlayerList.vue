<script setup lang="ts">
import { computed } from 'vue'
import type { TableView } from '@core/party/shared/view'
import { BackupControls } from '@renderer/features/backup'
import { t } from '@renderer/locales/i18n'
import { useVisit } from '@renderer/session/visit'
import PlayerRow from './PlayerRow.vue'

const props = defineProps<{ table: TableView }>()

const visit = useVisit()
const mayHaveBackup = computed(() => {
  const { you, backup, backupAsked } = props.table
  return you.owner && (backup || backupAsked || visit.everyone.some(({ canHost }) => canHost))
})
</script>

<template>
  <ul v-if="visit.shown.length > 0" :aria-label="t('lobby.players')">
    <PlayerRow
      v-for="(player, index) in visit.shown"
      :key="player.id"
      :player="player"
      :table="table"
      :waiting="index >= table.seats.length"
    />
  </ul>
  <p v-else class="quiet">{{ t('lobby.nobody') }}</p>
  <BackupControls v-if="mayHaveBackup" :table="table" />
</template>
