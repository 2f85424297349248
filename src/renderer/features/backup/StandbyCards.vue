<script setup lang="ts">
import { computed, onScopeDispose, watch } from 'vue'
import { t } from '@renderer/locales/i18n'
import { useOwnTables } from '@renderer/session/own-tables'
import { appWindow, type Standby } from '@renderer/session/platform'
import { usePreferences } from '@renderer/session/preferences'
import { useVisit } from '@renderer/session/visit'
import { useNotices } from '@renderer/ui/notices'
import NoticeCard from '@renderer/ui/NoticeCard.vue'
import { useStandby } from './useStandby'

const props = defineProps<{ standby: Standby }>()

const visit = useVisit()
const ownTables = useOwnTables()
const { isAsked, lacksCopy, canTakeOver, accept, takeOver } = useStandby(props.standby)
const hasOwnTable = computed(() => ownTables.saved?.hosted.resumable)

watch([isAsked, canTakeOver], (offers) => offers.includes(true) && appWindow?.callAttention())
onScopeDispose(
  props.standby.on('tookOver', ({ address, token, setAside }) => {
    visit.enter({ address, tableId: null, ownerToken: token, watching: false })
    usePreferences().change({ wayBack: null })
    if (setAside) useNotices().warn(() => t('backup.ownSetAside', { path: setAside }))
  }),
)
</script>

<template>
  <NoticeCard v-if="isAsked" key="asked" :label="t('backup.title')">
    <p>
      <strong>{{ t('backup.question') }}</strong>
    </p>
    <p>{{ t('backup.duty') }}</p>
    <p v-if="hasOwnTable">{{ t('backup.ownTable') }}</p>
    <template #actions>
      <button type="button" class="button" @click="visit.ask({ type: 'declineBackup' })">
        {{ t('backup.decline') }}
      </button>
      <button type="button" class="button primary" @click="accept">{{ t('backup.accept') }}</button>
    </template>
  </NoticeCard>
  <NoticeCard v-else-if="lacksCopy" key="noCopy" :label="t('backup.title')">
    <p>{{ t('backup.noCopy') }}</p>
    <template #actions>
      <button type="button" class="button" @click="visit.ask({ type: 'declineBackup' })">
        {{ t('backup.decline') }}
      </button>
    </template>
  </NoticeCard>
  <NoticeCard v-else-if="canTakeOver" key="lost" :label="t('backup.title')">
    <p>{{ t('backup.hostLost') }}</p>
    <p v-if="!visit.table?.backup || visit.table.backup.status === 'behind'">{{ t('backup.mayLack') }}</p>
    <p v-if="hasOwnTable">{{ t('backup.ownTable') }}</p>
    <template #actions>
      <button type="button" class="button primary" @click="takeOver">{{ t('backup.takeOver') }}</button>
    </template>
  </NoticeCard>
</template>
