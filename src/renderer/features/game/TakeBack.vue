<script setup lang="ts">
import type { TableView } from '@core/party/shared/view'
import { t } from '@renderer/locales/i18n'
import { useShortcut } from '@renderer/session/useShortcut'
import { useVisit } from '@renderer/session/visit'
import IconButton from '@renderer/ui/IconButton.vue'
import { useMoveInput } from './own/useMoveInput'

const props = defineProps<{ table: TableView }>()

const visit = useVisit()
const { unlessRearranging } = useMoveInput()

function takeBack(): void {
  if (props.table.mayTakeBack) unlessRearranging(() => void visit.ask({ type: 'takeBack' }))
}

useShortcut('u', takeBack)
</script>

<template>
  <span class="take-back">
    <IconButton
      icon="undo"
      :label="t('takeBack.ask')"
      :aria-disabled="!table.mayTakeBack"
      :aria-describedby="table.epoch && 'taken-back'"
      @click="takeBack"
    />
    <span v-if="table.epoch" class="tag bright" aria-hidden="true">{{ table.epoch }}</span>
    <span v-if="table.epoch" id="taken-back" hidden>{{ t('takeBack.note', table.epoch) }}</span>
  </span>
</template>

<style scoped>
.take-back {
  position: relative;
  display: flex;
}

.tag {
  position: absolute;
  inset-block-start: 0.1rem;
  inset-inline-end: 0;
  padding: 0 0.4em;
}
</style>
