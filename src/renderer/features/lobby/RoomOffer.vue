<script setup lang="ts">
import { computed } from 'vue'
import type { TableView } from '@core/party/shared/view'
import { t } from '@renderer/locales/i18n'
import { leftOut } from '@renderer/session/players'
import { useVisit } from '@renderer/session/visit'
import { useDealing } from './useDealing'

const props = defineProps<{ table: TableView }>()

const visit = useVisit()
const { roomier } = useDealing(() => props.table)
const unseated = computed(() => leftOut(props.table).length)
</script>

<template>
  <p v-if="unseated > 0" class="fault" role="alert">
    {{ t('room.short', unseated) }}
  </p>
  <button
    v-if="roomier && table.you.owner"
    type="button"
    class="button offer"
    :class="{ primary: unseated > 0 }"
    @click="visit.ask({ type: 'setRules', rules: roomier.rules })"
  >
    {{ t('room.offer', { changes: roomier.words }) }}
  </button>
</template>

<style scoped>
.offer {
  white-space: normal;
}
</style>
