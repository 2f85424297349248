<script setup lang="ts">
import { useFileDialog } from '@vueuse/core'
import { shallowRef } from 'vue'
import type { Cause } from '@core/base/cause'
import { must, type Result } from '@core/base/result'
import { dateOf, localTime } from '@core/challenges/shared/calendar'
import { type Imported, MOST_IMPORTED_MIB } from '@core/library/shared/store'
import { t } from '@renderer/locales/i18n'
import { playerStore } from '@renderer/session/platform'
import { fileFaultInWords } from '@renderer/ui/cause-words'
import { bytesOfChosen, offerBlob } from '@renderer/ui/files'
import { useHistory } from './history'

interface Attempt {
  file: string
  outcome: Result<Imported, Cause>
}

const archive = must(playerStore.archive)
const history = useHistory()
const isBusy = shallowRef(false)
const latest = shallowRef<Attempt | null>(null)
const chooser = useFileDialog({ accept: '.json,application/json', multiple: false, reset: true })

async function whileBusy(work: () => Promise<void>): Promise<void> {
  if (isBusy.value) return
  isBusy.value = true
  latest.value = null
  await work().finally(() => (isBusy.value = false))
}

async function exportAll(): Promise<void> {
  const blob = new Blob([await archive.exportAll()], { type: 'application/json' })
  offerBlob(`tens-and-twos-${dateOf(localTime(new Date()))}.json`, blob)
}

async function importAll(file: File): Promise<void> {
  const bytes = await bytesOfChosen(file, MOST_IMPORTED_MIB)
  const outcome = bytes.ok ? await archive.importAll(bytes.value) : bytes
  await history.refresh()
  latest.value = { file: file.name, outcome }
}

function inWords({ file, outcome }: Attempt): string {
  if (!outcome.ok) return fileFaultInWords(file, outcome.error)
  const added = outcome.value
  return Object.values(added).some(Boolean) ? t('transfer.added', { ...added }) : t('transfer.nothingNew')
}

chooser.onChange((files) => {
  const file = files?.[0]
  if (file) void whileBusy(() => importAll(file))
})
</script>

<template>
  <div class="transfer stack">
    <div role="status">
      <p v-if="isBusy" class="quiet">{{ t('transfer.busy') }}</p>
      <p v-else-if="latest" :class="{ fault: !latest.outcome.ok }">{{ inWords(latest) }}</p>
    </div>
    <div class="row" role="group" :aria-label="t('transfer.title')">
      <p class="quiet" aria-hidden="true">{{ t('transfer.title') }}</p>
      <button type="button" class="button" :aria-disabled="isBusy" @click="whileBusy(exportAll)">
        {{ t('transfer.export') }}
      </button>
      <button type="button" class="button" :aria-disabled="isBusy" @click="isBusy || chooser.open()">
        {{ t('transfer.import') }}
      </button>
    </div>
  </div>
</template>

<style scoped>
.transfer {
  --gap: 0.4rem;

  flex: none;
}

.row {
  flex-wrap: wrap;
  justify-content: flex-end;
}

.row p {
  flex: 1;
  font-size: 0.9rem;
  text-align: end;
}

[role='status'] {
  overflow-wrap: anywhere;
}

[role='status'] p:not(.fault) {
  text-align: end;
}
</style>
