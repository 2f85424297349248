<script setup lang="ts">
import { computed, shallowRef, watch } from 'vue'
import { conflictOver } from '@core/rules/conflicts'
import { optionOf, OPTIONS } from '@core/rules/options'
import { t } from '@renderer/locales/i18n'
import SelectBox from '@renderer/ui/SelectBox.vue'
import ToggleSwitch from '@renderer/ui/ToggleSwitch.vue'
import { noteOn, type PlainOption, type PlainValue, valueInWords } from './option-words'
import { useRulesDraft } from './rules-draft'

const props = defineProps<{ option: PlainOption }>()

const draft = useRulesDraft()
const conflict = computed(() => conflictOver(draft.rules, props.option))
/** Of the options in a conflict, it is explained at the one that made it. */
const isCause = shallowRef(false)
watch(conflict, (now) => (isCause.value &&= now !== null))

const value = computed({
  get: () => optionOf(draft.rules, props.option),
  set(chosen: PlainValue) {
    draft.change({ [props.option]: chosen })
    isCause.value = conflict.value !== null
  },
})

/** Read from the table, so that the editor offers exactly what the engine takes. */
const choices = computed(() => {
  const values: readonly PlainValue[] = OPTIONS[props.option].values ?? []
  return values.map((each) => ({ value: each, label: valueInWords(props.option, each) }))
})
</script>

<template>
  <ToggleSwitch
    v-if="typeof value === 'boolean'"
    v-model="value"
    :label="t(`option.${option}.label`)"
    :note="noteOn(option)"
  />
  <SelectBox v-else v-model="value" :label="t(`option.${option}.label`)" :options="choices" />
  <p v-if="conflict && isCause" class="fault">{{ t(`conflict.${conflict}`) }}</p>
</template>
