<script setup lang="ts">
import { computed, onScopeDispose, watch } from 'vue'
import type { Desktop } from '@protocol/desktop/calls'
import { t } from '@renderer/locales/i18n'
import { useNavigation } from '@renderer/session/navigation'
import { usePreferences } from '@renderer/session/preferences'
import { useVisit } from '@renderer/session/visit'
import { useNotices } from '@renderer/ui/notices'
import NoticeCard from './NoticeCard.vue'
import { useStandby } from './useStandby'

const props = defineProps<{ app: Desktop }>()

const visit = useVisit()
const navigation = useNavigation()
const { isAsked, lacksCopy, canTakeOver, accept, takeOver } = useStandby(props.app)
const hasOwnTable = computed(() => navigation.ownTables?.hosted.resumable)

watch([isAsked, canTakeOver], (offers) => offers.includes(true) && props.app.callAttention())
onScopeDispose(
  props.app.on('tookOver', ({ address, token, setAside }) => {
    visit.enter({ address, tableId: null, ownerToken: token, watching: false })
    usePreferences().change({ wayBack: null })
    if (setAside) useNotices().warn(() => t('backup.ownSetAside', { path: setAside }))
  }),
)
</script>

<template>
  <NoticeCard v-if="isAsked" key="asked">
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
  <NoticeCard v-else-if="lacksCopy" key="noCopy">
    <p>{{ t('backup.noCopy') }}</p>
    <template #actions>
      <button type="button" class="button" @click="visit.ask({ type: 'declineBackup' })">
        {{ t('backup.decline') }}
      </button>
    </template>
  </NoticeCard>
  <NoticeCard v-else-if="canTakeOver" key="lost">
    <p>{{ t('backup.hostLost') }}</p>
    <p v-if="!visit.table?.backup || visit.table.backup.status === 'behind'">{{ t('backup.mayLack') }}</p>
    <p v-if="hasOwnTable">{{ t('backup.ownTable') }}</p>
    <template #actions>
      <button type="button" class="button primary" @click="takeOver">{{ t('backup.takeOver') }}</button>
    </template>
  </NoticeCard>
</template>
