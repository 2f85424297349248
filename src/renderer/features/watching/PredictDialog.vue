<script setup lang="ts">
import { computed, shallowRef } from 'vue'
import { nameFault } from '@core/base/names'
import type { PlayerInfo, TableView } from '@core/party/shared/view'
import { t } from '@renderer/locales/i18n'
import { usePreferences } from '@renderer/session/preferences'
import { refusalInWords } from '@renderer/session/refusals'
import { useVisit } from '@renderer/session/visit'
import AppDialog from '@renderer/ui/AppDialog.vue'
import NameField from '@renderer/ui/NameField.vue'
import FaceChoice from './FaceChoice.vue'

const props = defineProps<{ view: TableView; candidates: PlayerInfo[] }>()
defineEmits<{ close: [] }>()
const chosen = defineModel<number | null>({ required: true })

const visit = useVisit()
const name = shallowRef(usePreferences().chosen.name)
const fault = shallowRef<string | null>(null)
const needsName = computed(() => props.view.you.id === null && props.view.you.name === undefined)
/** Whoever was chosen may go out while this is open. */
const player = computed(() => props.candidates.find(({ id }) => id === chosen.value)?.id)

function predict(): void {
  const refusal = needsName.value && nameFault(name.value)
  fault.value = refusal ? refusalInWords(refusal) : null
  if (refusal || player.value === undefined) return
  void visit.ask({
    type: 'predict',
    game: props.view.gameNumber,
    player: player.value,
    ...(needsName.value && { name: name.value }),
  })
}
</script>

<template>
  <AppDialog :title="t('predicting.who')" @close="$emit('close')">
    <FaceChoice :players="candidates" :chosen="chosen" @choose="chosen = $event" />
    <form v-if="needsName" @submit.prevent="predict"><NameField v-model="name" :fault="fault" /></form>
    <p class="quiet">{{ t('predicting.final') }}</p>
    <template #actions>
      <button type="button" class="button" @click="$emit('close')">{{ t('app.cancel') }}</button>
      <button type="button" class="button primary" :aria-disabled="player === undefined" @click="predict">
        {{ t('predicting.confirm') }}
      </button>
    </template>
  </AppDialog>
</template>

<style scoped>
.faces {
  flex-wrap: wrap;
  gap: 0.4rem;
  padding-top: 0.6rem;
  font-size: 1.2rem;
}
</style>
