<script setup lang="ts">
import { onScopeDispose, shallowRef } from 'vue'
import type { MovedTable } from '@protocol/desktop/backup'
import { t } from '@renderer/locales/i18n'
import { isolated } from '@renderer/session/names'
import { useNavigation } from '@renderer/session/navigation'
import { useOwnTables } from '@renderer/session/own-tables'
import type { Standby } from '@renderer/session/platform'
import { usePreferences } from '@renderer/session/preferences'
import { useVisit } from '@renderer/session/visit'
import AppDialog from '@renderer/ui/AppDialog.vue'

const props = defineProps<{ standby: Standby }>()

const visit = useVisit()
const navigation = useNavigation()
const ownTables = useOwnTables()
const preferences = usePreferences()
const offered = shallowRef<MovedTable | null>(null)

function goTo({ address, table, isSeated }: MovedTable): void {
  visit.enter({ address, tableId: table, ownerToken: null, watching: !isSeated, returning: true })
}

async function hear(moved: MovedTable): Promise<void> {
  preferences.chosen = moved.preferences
  if (moved.how === 'handedOver') goTo(moved)
  else if (visit.destination?.ownerToken && visit.table?.id === moved.table) visit.exit()
  if (moved.how === 'gaveWay') offered.value = moved
  await ownTables.readSaves()
}

async function join(moved: MovedTable): Promise<void> {
  offered.value = null
  if (await navigation.leave({ forAnother: true })) goTo(moved)
}

onScopeDispose(props.standby.on('moved', hear))
void props.standby.seekOwnTable()
</script>

<template>
  <AppDialog v-if="offered" :title="t('backup.moved.title')" @close="offered = null">
    <p>{{ t('backup.moved.body', { name: isolated(offered.name) }) }}</p>
    <p class="quiet">{{ t('backup.moved.setAside', { path: offered.setAside }) }}</p>
    <template #actions>
      <button type="button" class="button" data-safe @click="offered = null">{{ t('backup.notNow') }}</button>
      <button type="button" class="button primary" @click="join(offered)">
        {{ t('backup.moved.join') }}
      </button>
    </template>
  </AppDialog>
</template>
