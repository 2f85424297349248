<script setup lang="ts">
import { computed } from 'vue'
import { type EveningReport, reportAt } from '@core/library/shared/evenings'
import { t } from '@renderer/locales/i18n'
import { tableName } from '@renderer/session/names'
import { useVisit } from '@renderer/session/visit'
import AppDialog from '@renderer/ui/AppDialog.vue'
import EveningOptions from './EveningOptions.vue'
import EveningSummary from './EveningSummary.vue'
import ForfeitTally from './ForfeitTally.vue'

/** The evening at this table, or one that is `kept` in the history. */
const props = defineProps<{ kept?: EveningReport }>()

const visit = useVisit()
const report = computed(() => props.kept ?? (visit.table && reportAt(visit.table)))
</script>

<template>
  <AppDialog :title="kept ? tableName(kept.name) : t('evening.title')" :wide="Boolean(report?.evening.games)">
    <EveningOptions v-if="!kept && visit.table?.you.owner" :table="visit.table" />
    <p class="quiet">{{ t('evening.scoring') }}</p>
    <EveningSummary v-if="report?.evening.games" :report="report" :me="kept ? null : visit.table?.you.id" />
    <ForfeitTally v-if="report?.evening.forfeits" :counts="report.evening.forfeits" />
  </AppDialog>
</template>
