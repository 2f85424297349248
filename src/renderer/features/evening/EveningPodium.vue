<script setup lang="ts">
import { computed } from 'vue'
import type { EveningReport } from '@core/library/shared/evenings'
import { loserOf } from '@core/party/shared/evening'
import { t } from '@renderer/locales/i18n'
import { foolTitle } from '@renderer/session/characters'
import { standingsOf, wasWonInFinal } from './report'
import WinnersPodium from './WinnersPodium.vue'

const props = defineProps<{ report: EveningReport; veiled?: number }>()

const ranked = computed(() => standingsOf(props.report))
</script>

<template>
  <WinnersPodium
    v-slot="{ player }"
    :label="t('evening.podium')"
    :ranked="ranked"
    :fool="loserOf(report.evening)"
    :fool-title="foolTitle({ settings: report })"
    :veiled="veiled"
    top-three
  >
    <!-- After finals, the points would seem to contradict the places. -->
    <small v-if="!wasWonInFinal(report.evening)">
      {{ t('evening.points', ranked.find(({ id }) => id === player.id)?.points) }}
    </small>
  </WinnersPodium>
</template>

<style scoped>
small {
  font-size: 0.75em;
  line-height: 1.15;
  text-align: center;
}
</style>
