<script setup lang="ts">
import { computed } from 'vue'
import { differences, lobbyLimit, roomFor } from '@shared/presets'
import type { TableView } from '@shared/table'
import { t } from '../../i18n'
import { useVisit } from '../../stores/visit'
import { listed } from '../../words/prose'

const props = defineProps<{ table: TableView }>()

const visit = useVisit()
const unseated = computed(() => visit.everyone.filter((sitter) => !visit.hasRoom(sitter)).length)

/** For those who are waiting; or, when every seat is taken, for one more. */
const roomier = computed(() => {
  const { rules, seats } = props.table
  const wanted = unseated.value > 0 ? lobbyLimit(rules) + unseated.value : seats.length + 1
  const changed = roomFor(rules, wanted)
  const changes = differences(changed, rules).map((option) => t(`room.${option}`, changed))
  return changes.length > 0 ? { rules: changed, words: listed(changes) } : null
})
</script>

<template>
  <p v-if="unseated > 0" class="fault" role="alert">
    {{ visit.me && !visit.hasRoom(visit.me) ? t('room.noneForYou') : t('room.short', unseated) }}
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
