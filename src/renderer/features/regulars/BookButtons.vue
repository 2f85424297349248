<script setup lang="ts">
import { useFileDialog } from '@vueuse/core'
import { shallowRef } from 'vue'
import type { BookPage } from '@core/party/shared/regulars'
import type { NameChange } from '@core/regulars/shared/changes'
import { t } from '@renderer/locales/i18n'
import type { Bookkeeping } from '@renderer/session/platform'
import AppIcon from '@renderer/ui/AppIcon.vue'
import { offerBlob } from '@renderer/ui/files'
import { changeInWords, changeRefusalInWords } from './change-words'
import { importBook, type Outcome } from './import-book'
import type { OpenBook } from './useBook'

const props = defineProps<{ book: OpenBook; keeper: Bookkeeping; changes: NameChange[]; page: BookPage }>()

const outcome = shallowRef<Outcome | null>(null)
const complain = (words: string): void => void (outcome.value = { words, isFault: true })
const chooser = useFileDialog({ accept: '.json,application/json', multiple: false, reset: true })
chooser.onChange((files) => files?.[0] && importChosen(files[0]))

async function exportTable(): Promise<void> {
  const { year } = props.page
  const csv = await props.keeper.bookAsCsv(year, props.book.playing())
  if (csv === null) complain(t('regulars.unread'))
  else offerBlob(`regulars${year ? `-${year}` : ''}.csv`, new Blob([csv], { type: 'text/csv' }))
}

async function exportBook(): Promise<void> {
  offerBlob('regulars.json', new Blob([await props.keeper.exportBook()], { type: 'application/json' }))
}

async function importChosen(file: File): Promise<void> {
  const imported = await importBook(props.keeper, file)
  if (!imported.isFault) await props.book.refresh()
  outcome.value = imported
}

async function undo({ id }: NameChange): Promise<void> {
  const refusal = await props.keeper.undoBookChange(id)
  if (refusal) complain(changeRefusalInWords(refusal))
  await props.book.refresh()
}
</script>

<template>
  <section v-if="changes.length > 0" :aria-label="t('regulars.changes')">
    <h3 class="eyebrow">{{ t('regulars.changes') }}</h3>
    <div v-for="change in changes" :key="change.id" class="row change">
      <p :id="`change-${change.id}`">{{ changeInWords(change) }}</p>
      <button
        type="button"
        class="button plain"
        :aria-describedby="`change-${change.id}`"
        @click="undo(change)"
      >
        <AppIcon name="undo" />{{ t('regulars.undo') }}
      </button>
    </div>
  </section>
  <div class="row buttons">
    <button v-if="page.regulars.length > 0" type="button" class="button" @click="exportTable">
      <AppIcon name="export" />{{ t('regulars.exportTable') }}
    </button>
    <button v-if="page.years.length > 0" type="button" class="button" @click="exportBook">
      <AppIcon name="export" />{{ t('regulars.exportBook') }}
    </button>
    <button type="button" class="button" @click="chooser.open()">{{ t('regulars.importBook') }}</button>
  </div>
  <div role="status">
    <p
      v-if="outcome"
      :ref="(line) => (line as Element | null)?.scrollIntoView({ block: 'nearest' })"
      :class="{ fault: outcome.isFault }"
    >
      {{ outcome.words }}
    </p>
  </div>
</template>

<style scoped>
.change p {
  flex: 1;
}

.buttons {
  flex-wrap: wrap;
  justify-content: center;
}
</style>
