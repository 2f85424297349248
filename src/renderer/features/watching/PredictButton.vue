<script setup lang="ts">
import { computed, shallowRef, watch } from 'vue'
import type { GameView } from '@core/engine/shared/view'
import type { TableView } from '@core/party/shared/view'
import { t } from '@renderer/locales/i18n'
import { useVisit } from '@renderer/session/visit'
import IconButton from '@renderer/ui/IconButton.vue'
import { useNotices } from '@renderer/ui/notices'
import PredictDialog from './PredictDialog.vue'
import { candidatesAmong, predictionAmong, predictionInWords } from './prediction'

/** Predicting from a bar, which has no room for faces. Once there is a prediction, the button tells it. */
const props = defineProps<{ view: TableView; game: GameView }>()

const visit = useVisit()
const notices = useNotices()
const isOpen = shallowRef(false)
const chosen = shallowRef<number | null>(null)
const players = computed(() => visit.shown.slice(0, props.view.seats.length))
const told = computed(() => {
  const prediction = predictionAmong(players.value, null, props.view)
  return prediction && predictionInWords(prediction)
})

function press(): void {
  chosen.value = null
  if (told.value) notices.remark(told.value)
  else isOpen.value = true
}

watch(
  () => props.view.you.mayPredict,
  () => {
    if (isOpen.value && told.value) notices.remark(told.value)
    isOpen.value = false
  },
)
</script>

<template>
  <IconButton
    v-if="told || view.you.mayPredict"
    icon="question"
    :label="told ?? t('predicting.who')"
    @click="press"
  />
  <PredictDialog
    v-if="isOpen"
    v-model="chosen"
    :view="view"
    :candidates="candidatesAmong(players, game)"
    @close="isOpen = false"
  />
</template>
