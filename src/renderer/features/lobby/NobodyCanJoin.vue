<script setup lang="ts">
import { useIntervalFn } from '@vueuse/core'
import { computed, shallowRef, watch } from 'vue'
import type { NetworkReport } from '@core/party/shared/network'
import type { TableView } from '@core/party/shared/view'
import { t } from '@renderer/locales/i18n'
import { useVisit } from '@renderer/session/visit'
import AppDialog from '@renderer/ui/AppDialog.vue'
import ChoiceGroup from '@renderer/ui/ChoiceGroup.vue'
import { GUEST_DEVICES, type GuestDevice, helpSteps } from './help-steps'

const LOOK_EVERY_MS = 2000

const props = defineProps<{ table: TableView }>()
defineEmits<{ close: [] }>()

const visit = useVisit()
const report = shallowRef<NetworkReport | null>(null)
visit.onNetworkReport((told) => (report.value = told))
useIntervalFn(() => visit.status === 'online' && visit.ask({ type: 'checkNetwork' }), LOOK_EVERY_MS, {
  immediateCallback: true,
})

const device = shallowRef<GuestDevice>('iphone')
const devices = computed(() => GUEST_DEVICES.map((value) => ({ value, label: t(`help.devices.${value}`) })))
const steps = computed(() => {
  const { shut, addresses } = props.table
  const circumstances = { device: device.value, isLocked: shut, hasOtherAddress: addresses.length > 1 }
  return report.value ? helpSteps(report.value, circumstances) : []
})
const index = shallowRef(0)
const step = computed(() => steps.value[index.value])
const isLast = computed(() => index.value === steps.value.length - 1)
// What the host has just seen comes first. A step for another kind of device is the same step.
watch(
  () => steps.value.map((each) => each.split('.')[0]).join(),
  () => (index.value = 0),
)

const seen = computed(() => {
  if (!report.value) return t('help.seen.looking')
  const { hasNetwork, reached, stuck } = report.value
  if (!hasNetwork) return t('help.seen.noNetwork')
  return stuck > 0 ? t('help.seen.stuck', stuck) : t('help.seen.reached', reached)
})
</script>

<template>
  <AppDialog :title="t('help.title')" @close="$emit('close')">
    <p class="quiet" role="status">{{ seen }}</p>
    <ChoiceGroup
      v-if="report?.hasNetwork"
      v-model="device"
      :label="t('help.devices.label')"
      :options="devices"
    />
    <section class="step" :class="{ 'of-many': steps.length !== 1 }" aria-live="polite">
      <template v-if="step && report">
        <p v-if="steps.length > 1" class="eyebrow">
          {{ t('help.step', { step: index + 1, steps: steps.length }) }}
        </p>
        <h3>{{ t(`help.${step}.title`) }}</h3>
        <p>{{ t(`help.${step}.body`, { port: String(report.port) }) }}</p>
      </template>
    </section>
    <template v-if="steps.length > 1" #actions>
      <button
        type="button"
        class="button"
        :aria-disabled="index === 0"
        @click="index = Math.max(0, index - 1)"
      >
        {{ t('app.back') }}
      </button>
      <button type="button" class="button primary" :aria-disabled="isLast" @click="index += isLast ? 0 : 1">
        {{ t('help.next') }}
      </button>
    </template>
  </AppDialog>
</template>

<style scoped>
.step {
  flex: none;
  white-space: pre-line;
}

/* As tall as the longest step, so that the buttons stay under a finger. */
.of-many {
  min-height: 12.5rem;
}

[data-shape='flat'] .of-many {
  min-height: 7rem;
}

h3 {
  margin-block: 0.2rem 0.4rem;
  font-size: 1.2rem;
}
</style>
