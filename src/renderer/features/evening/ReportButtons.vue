<script setup lang="ts">
import { computed, shallowRef } from 'vue'
import type { EveningReport } from '@core/library/shared/evenings'
import { MAX_PLAYERS } from '@core/rules/options'
import { t } from '@renderer/locales/i18n'
import { foolTitle } from '@renderer/session/characters'
import AppDialog from '@renderer/ui/AppDialog.vue'
import IconButton from '@renderer/ui/IconButton.vue'
import { useNotices } from '@renderer/ui/notices'
import HeadToHead from './HeadToHead.vue'
import { standingsOf } from './report'

const props = defineProps<{ report: EveningReport; me?: number | null; compact?: boolean }>()

const notices = useNotices()
const showsRecords = shallowRef(false)
/** Forty by forty could not be read, so a large party's records are those of its leaders and the reader. */
const compared = computed(() =>
  standingsOf(props.report).filter(({ id }, place) => place < MAX_PLAYERS || id === props.me),
)

async function savePicture(): Promise<void> {
  const { report } = props
  try {
    await (await import('./picture')).savePicture(report, foolTitle({ settings: report }))
  } catch {
    notices.warn(() => t('evening.noPicture'))
  }
}
</script>

<template>
  <button type="button" class="button" @click="showsRecords = true">{{ t('evening.headToHead') }}</button>
  <IconButton v-if="compact" icon="export" :label="t('evening.savePicture')" @click="savePicture" />
  <button v-else type="button" class="button" @click="savePicture">{{ t('evening.savePicture') }}</button>
  <AppDialog v-if="showsRecords" :title="t('evening.headToHead')" wide @close="showsRecords = false">
    <HeadToHead :standings="compared" />
  </AppDialog>
</template>
