<script setup lang="ts">
import { computed } from 'vue'
import type { TableView } from '@core/party/shared/view'
import { RoomOffer } from '@renderer/features/lobby'
import { t } from '@renderer/locales/i18n'
import { leftOut } from '@renderer/session/players'
import { useVisit } from '@renderer/session/visit'
import { useNotices } from '@renderer/ui/notices'

/** What the owner can do in place of dealing again. */
const props = defineProps<{ table: TableView }>()

const visit = useVisit()
const notices = useNotices()
const areFinalsDue = computed(() => props.table.evening.finals?.stage === 'due')
const mayEnd = computed(() => {
  const { isOver, games, tables } = props.table.evening
  return !isOver && (games > 1 || tables !== undefined)
})

async function endEvening(): Promise<void> {
  const { settings, evening } = props.table
  const leadsToFinals = settings.finals && evening.tables && !areFinalsDue.value
  if (await notices.ask(leadsToFinals ? 'toFinals' : 'endEvening')) await visit.ask({ type: 'endEvening' })
}
</script>

<template>
  <button v-if="mayEnd" type="button" class="button" @click="endEvening">
    {{ t(areFinalsDue ? 'results.finals.without' : 'evening.end') }}
  </button>
  <button type="button" class="button" @click="visit.ask({ type: 'toLobby' })">
    {{ t('results.toLobby') }}
  </button>
  <RoomOffer v-if="leftOut(table).length > 0" :table="table" />
</template>
