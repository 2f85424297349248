<script setup lang="ts">
import { computed } from 'vue'
import { must, ok } from '@core/base/result'
import type { TableView } from '@core/party/shared/view'
import { t } from '@renderer/locales/i18n'
import HistoryButton from '@renderer/session/HistoryButton.vue'
import { playerStore } from '@renderer/session/platform'
import { usePreferences } from '@renderer/session/preferences'
import { finishedGameAt } from './finished-game'
import { useReplay } from './replay'

const props = defineProps<{ table: TableView }>()

const replay = useReplay()
const preferences = usePreferences()
const finished = computed(() => finishedGameAt(props.table, preferences.chosen.name))

/** From the table's own record and not the history's, which a browser has not got and a failing disk may lack. */
function review(): void {
  const { record, levels, seat } = must(finished.value)
  void replay.open(t('review.thisGame'), ok({ document: { ...record, levels }, seat }), { reviewing: true })
}
</script>

<template>
  <div v-if="finished || playerStore.archive" class="look-back row">
    <button v-if="finished" type="button" class="button" @click="review">{{ t('review.start') }}</button>
    <HistoryButton outlined />
  </div>
</template>
