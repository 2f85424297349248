<script setup lang="ts">
import { computed } from 'vue'
import { policyOf } from '@core/party/shared/policy'
import type { TableSettings, TableView } from '@core/party/shared/view'
import { ForfeitOptions } from '@renderer/features/forfeits'
import { t } from '@renderer/locales/i18n'
import { useVisit } from '@renderer/session/visit'
import SelectBox from '@renderer/ui/SelectBox.vue'
import ToggleSwitch from '@renderer/ui/ToggleSwitch.vue'

const props = defineProps<{ table: TableView }>()

const visit = useVisit()
const timers = computed(() =>
  [...new Set([null, 15, 30, 60, 120, props.table.settings.turnSeconds])].map((seconds) => ({
    value: seconds,
    label: seconds ? t('options.seconds', { seconds }) : t('options.off'),
  })),
)
const configure = (settings: Partial<TableSettings>): Promise<boolean> =>
  visit.ask({ type: 'configure', settings })
</script>

<template>
  <template v-if="policyOf(table).isShared">
    <SelectBox
      :label="t('options.timer')"
      :options="timers"
      :model-value="table.settings.turnSeconds"
      @update:model-value="configure({ turnSeconds: $event })"
    />
    <ToggleSwitch
      :label="t('options.standIns')"
      :note="t('options.standInsNote')"
      :model-value="table.settings.standIns"
      @update:model-value="configure({ standIns: $event })"
    />
    <ToggleSwitch
      :label="t('options.locked')"
      :note="t('options.lockedNote')"
      :model-value="table.settings.locked"
      @update:model-value="configure({ locked: $event })"
    />
    <ToggleSwitch
      :label="t('options.open')"
      :note="t('options.openNote')"
      :model-value="table.settings.open"
      @update:model-value="configure({ open: $event })"
    />
    <ToggleSwitch
      :label="t('options.hints')"
      :note="t('options.hintsNote')"
      :model-value="table.settings.hints"
      @update:model-value="configure({ hints: $event })"
    />
    <ForfeitOptions :table="table" />
  </template>
</template>
