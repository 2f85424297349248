<script setup lang="ts">
import { computed, shallowRef, watch } from 'vue'
import type { TableView } from '@core/party/shared/view'
import { t } from '@renderer/locales/i18n'
import { useVisit } from '@renderer/session/visit'
import { keep, recall } from '@renderer/ui/browser-storage'
import { useBackupNames } from './backup-status'

const SUGGESTED_KEY = 'tens-and-twos/backup-suggested'

const props = defineProps<{ table: TableView }>()

const visit = useVisit()
const { backup, asked } = useBackupNames()
/** A new host is told of it afresh. */
const hosting = computed(() => `${props.table.id} ${props.table.term ?? 1}`)
const answeredAt = shallowRef(recall('sessionStorage', SUGGESTED_KEY))
const suggested = computed(() =>
  !props.table.game && answeredAt.value !== hosting.value
    ? visit.shown.find(({ canHost }) => canHost)
    : undefined,
)

const ask = (player: number | null): Promise<boolean> => visit.ask({ type: 'askBackup', player })
const stopSuggesting = (): void => keep('sessionStorage', SUGGESTED_KEY, (answeredAt.value = hosting.value))

watch(
  () => asked.value ?? backup.value,
  (chosen) => chosen && stopSuggesting(),
  { immediate: true },
)
</script>

<template>
  <section v-if="asked || backup || suggested" class="backup stack" :aria-label="t('backup.title')">
    <template v-if="asked">
      <p class="quiet">{{ t('backup.waiting', asked) }}</p>
      <button type="button" class="button" @click="ask(backup?.id ?? null)">{{ t('app.cancel') }}</button>
    </template>
    <div v-if="backup" class="row">
      <button type="button" class="button" @click="visit.ask({ type: 'handOver' })">
        {{ t('backup.handOver', backup) }}
      </button>
      <button type="button" class="button" @click="ask(null)">{{ t('backup.dismiss') }}</button>
    </div>
    <template v-else-if="suggested && !asked">
      <p class="quiet">{{ t('backup.suggestion', suggested) }}</p>
      <div class="row">
        <button type="button" class="button" @click="ask(suggested.id)">{{ t('backup.ask') }}</button>
        <button type="button" class="button" @click="stopSuggesting">{{ t('backup.notNow') }}</button>
      </div>
    </template>
  </section>
</template>

<style scoped>
.backup {
  --gap: 0.5rem;

  overflow-wrap: anywhere;
}

.row {
  flex-wrap: wrap;
}

.row > .button {
  flex: auto;
  min-width: 0;
  white-space: normal;
}
</style>
