<script setup lang="ts">
import { nextTick, shallowRef, useTemplateRef, watch } from 'vue'
import type { Rules } from '@core/rules/presets'
import { type NamedRules, rulesFile } from '@core/rules/rules-file'
import { t } from '@renderer/locales/i18n'
import { isolated } from '@renderer/session/names'
import { offerFile } from '@renderer/ui/files'
import { faultIn } from './faults'
import { useRuleSets } from './rule-sets'

/** Saves rules under a name: among this device's rule sets, or as a file. */
const props = defineProps<{ rules: Rules }>()
defineEmits<{ rename: [name: string] }>()

const ruleSets = useRuleSets()

/** What came of the last action. */
const report = shallowRef<{ faults: string[]; done?: string }>({ faults: [] })
const reportBox = useTemplateRef('reportBox')
// After another edit it would no longer be true.
watch(
  () => JSON.stringify(props.rules),
  () => (report.value = { faults: [] }),
)

async function tell(faults: string[], done?: string): Promise<void> {
  await nextTick()
  report.value = { faults, done }
  await nextTick()
  reportBox.value?.scrollIntoView({ block: 'nearest' })
}

async function withNamed(act: (ruleSet: NamedRules) => Promise<void>): Promise<void> {
  const name = props.rules.name?.trim() ?? ''
  const fault = name ? faultIn(props.rules) : t('editor.nameMissing')
  await (fault ? tell([fault]) : act({ ...props.rules, name }))
}

async function save(ruleSet: NamedRules): Promise<void> {
  if (await ruleSets.save(ruleSet)) await tell([], t('editor.kept', { name: isolated(ruleSet.name) }))
}

async function exportFile(ruleSet: NamedRules): Promise<void> {
  offerFile(ruleSet.name, rulesFile({ name: ruleSet.name, rules: ruleSet }))
  await tell([])
}

defineExpose({ tell })
</script>

<template>
  <form class="save-rules row" @submit.prevent="withNamed(save)">
    <input
      :value="rules.name"
      class="field"
      dir="auto"
      :aria-label="t('editor.name')"
      :placeholder="t('editor.name')"
      @input="$emit('rename', ($event.target as HTMLInputElement).value)"
    />
    <button class="button">{{ t('editor.save') }}</button>
    <button type="button" class="button" @click="withNamed(exportFile)">{{ t('editor.export') }}</button>
    <slot />
  </form>
  <div v-if="report.done || report.faults.length > 0" ref="reportBox" class="report stack">
    <p v-if="report.done" role="status">{{ report.done }}</p>
    <div v-if="report.faults.length > 0" class="fault stack" role="alert">
      <p v-for="fault in report.faults" :key="fault">{{ fault }}</p>
    </div>
  </div>
</template>

<style scoped>
.save-rules {
  flex-wrap: wrap;
  width: 100%;
}

.report {
  --gap: 0.5rem;

  width: 100%;
  scroll-margin: 0.5rem;
}

.field {
  flex: 1 0 14rem;
  width: auto;
}
</style>
