<script setup lang="ts">
import { computed, shallowRef, watch } from 'vue'
import { conflictOver } from '@core/rules/conflicts'
import { optionOf, OPTIONS } from '@core/rules/options'
import { t } from '@renderer/locales/i18n'
import SelectBox from '@renderer/ui/SelectBox.vue'
import ToggleSwitch from '@renderer/ui/ToggleSwitch.vue'
import { labelOf, noteOn, type PlainOption, type PlainValue, valueInWords } from './option-words'
import { figuresOf, optionLines } from './rule-words'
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

const figures = computed(() => figuresOf(draft.rules))
const label = computed(() => labelOf(props.option, figures.value))
/** An option with no note of its own is explained by the rule that it makes. */
const note = computed(
  () => noteOn(props.option, figures.value) ?? optionLines(draft.rules, [props.option], 'rule')[0],
)

/** Read from the table, so that the editor offers exactly what the engine takes. */
const choices = computed(() => {
  const values: readonly PlainValue[] = OPTIONS[props.option].values ?? []
  return values.map((each) => ({ value: each, label: valueInWords(props.option, each, figures.value) }))
})
</script>

<template>
  <ToggleSwitch v-if="typeof value === 'boolean'" v-model="value" :label="label" :note="note" />
  <div v-else>
    <SelectBox v-model="value" :label="label" :options="choices" />
    <small class="quiet">{{ note }}</small>
  </div>
  <p v-if="conflict && isCause" class="fault">{{ t(`conflict.${conflict}`) }}</p>
</template>

<style scoped>
small {
  display: block;
  margin: 0.1rem 0 0.3rem;
  font-size: 0.82rem;
}
</style>
