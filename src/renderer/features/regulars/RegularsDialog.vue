<script setup lang="ts">
import { computed, shallowRef } from 'vue'
import { isSameName } from '@core/base/names'
import { t } from '@renderer/locales/i18n'
import AppDialog from '@renderer/ui/AppDialog.vue'
import { fileFaultInWords } from '@renderer/ui/cause-words'
import ChoiceGroup from '@renderer/ui/ChoiceGroup.vue'
import SelectBox from '@renderer/ui/SelectBox.vue'
import BookButtons from './BookButtons.vue'
import NameControls from './NameControls.vue'
import RatingsGraph from './RatingsGraph.vue'
import RegularDialog from './RegularDialog.vue'
import RegularsTable from './RegularsTable.vue'
import { useBook } from './useBook'

/** Past this many periods, they are a list to choose from. */
const MOST_BUTTONS = 4
const IN_GRAPH = 5

const book = useBook()
const { page, own, keeper } = book
const periods = computed(() => {
  const years = [...new Set([new Date().getFullYear(), ...(page.value?.years ?? [])])].sort((a, b) => b - a)
  return [
    ...years.map((year) => ({ value: String(year), label: String(year) })),
    { value: 'all', label: t('regulars.allTime') },
  ]
})
const period = computed({
  get: () => String(page.value?.year ?? 'all'),
  set: (chosen) => (book.year.value = chosen === 'all' ? null : Number(chosen)),
})
const openName = shallowRef<string | null>(null)
const opened = computed(() => page.value?.regulars.find(({ name }) => isSameName(name, openName.value ?? '')))

async function showChanged(name: string | null): Promise<void> {
  await book.refresh()
  openName.value = name
}
</script>

<template>
  <AppDialog :title="t('regulars.title')" wide>
    <p v-for="{ file, cause } in own?.damaged" :key="file" class="fault">
      {{ fileFaultInWords(file, cause) }}
    </p>
    <p v-if="page === undefined" class="empty quiet" role="status">{{ t('regulars.reading') }}</p>
    <p v-else-if="page === null" class="fault" role="alert">{{ t('regulars.unread') }}</p>
    <p v-else-if="page.years.length === 0" class="empty quiet">{{ t('regulars.empty') }}</p>
    <template v-else>
      <SelectBox
        v-if="periods.length > MOST_BUTTONS"
        v-model="period"
        :label="t('regulars.period')"
        :options="periods"
      />
      <ChoiceGroup v-else v-model="period" :label="t('regulars.period')" :options="periods" bare />
      <p v-if="page.regulars.length === 0" class="empty quiet">{{ t('regulars.emptyYear') }}</p>
      <template v-else>
        <RegularsTable :key="period" :regulars="page.regulars" @open="openName = $event" />
        <RatingsGraph
          v-if="page.dates.length > 1"
          :dates="page.dates"
          :regulars="page.regulars.slice(0, IN_GRAPH)"
        />
        <p class="note quiet">{{ t('regulars.note') }}</p>
      </template>
    </template>
    <BookButtons
      v-if="keeper && own && page"
      :book="book"
      :keeper="keeper"
      :changes="own.changes"
      :page="page"
    />
    <RegularDialog v-if="page && opened" :regular="opened" :dates="page.dates" @close="openName = null">
      <NameControls
        v-if="keeper && own"
        :key="opened.name"
        :name="opened.name"
        :everyone="own.pages[0]?.regulars ?? []"
        :keeper="keeper"
        @changed="showChanged"
      />
    </RegularDialog>
  </AppDialog>
</template>

<style scoped>
.empty {
  padding: 3rem 1rem;
  text-align: center;
}

.note {
  font-size: 0.85rem;
}
</style>
