<script setup lang="ts">
import DailyScore from './DailyScore.vue'
import LadderScore from './LadderScore.vue'
import { useResultAt } from './useChallenge'

const props = defineProps<{ tableId: string }>()

const { daily, ladder } = useResultAt(() => props.tableId)
</script>

<template>
  <DailyScore v-if="daily" :result="daily" />
  <LadderScore v-else-if="ladder" :result="ladder" />
</template>
