<script setup lang="ts">
import { computed, shallowRef } from 'vue'
import { nameFault } from '@shared/names'
import { differences, type Rules } from '@shared/presets'
import type { Result } from '@shared/result'
import { conflictIn } from '@shared/rules'
import { readRuleSet, type RuleSet, rulesFile } from '@shared/rules-file'
import { offerFile } from '../../files'
import { t } from '../../i18n'
import { useNotices } from '../../stores/notices'
import { useRuleSets } from '../../stores/rule-sets'
import { refusalInWords } from '../../words/refusals'
import FileButton from '../ui/FileButton.vue'
import IconButton from '../ui/IconButton.vue'

const rules = defineModel<Rules>({ required: true })

const ruleSets = useRuleSets()
const notices = useNotices()
const name = shallowRef('')
const fault = shallowRef<string | null>(null)
const named = computed(() => ({ name: name.value.trim(), rules: rules.value }))

function isFit(): boolean {
  const [badName, conflict] = [nameFault(named.value.name), conflictIn(rules.value)]
  fault.value = badName ? refusalInWords(badName) : conflict && t(`conflict.${conflict}`)
  return !fault.value
}

async function save(): Promise<void> {
  const old = ruleSets.saved.find((ruleSet) => ruleSet.name === named.value.name)
  const replaces = old && differences(old.rules, rules.value).length > 0
  if (isFit() && (!replaces || (await notices.ask('replaceRules', { name: old.name }))))
    ruleSets.save(named.value)
}

function load(ruleSet: RuleSet): void {
  rules.value = ruleSet.rules
  name.value = ruleSet.name
  fault.value = null
}

async function forget({ name }: RuleSet): Promise<void> {
  if (await notices.ask('forgetRules', { name })) ruleSets.forget(name)
}

function take(file: string, document: Result<unknown, string>): void {
  const ruleSet = document.ok ? readRuleSet(document.value) : document
  if (ruleSet.ok) load(ruleSet.value)
  else fault.value = t('file.fault', { file, cause: ruleSet.error })
}
</script>

<template>
  <ul v-if="ruleSets.saved.length > 0" class="saved" :aria-label="t('editor.saved')">
    <li v-for="ruleSet in ruleSets.saved" :key="ruleSet.name" class="row">
      <button type="button" class="button" @click="load(ruleSet)">
        <bdi class="clipped">{{ ruleSet.name }}</bdi>
      </button>
      <IconButton icon="close" :label="t('editor.forget', { name: ruleSet.name })" @click="forget(ruleSet)" />
    </li>
  </ul>
  <form class="keeping row" @submit.prevent="save">
    <input
      v-model="name"
      class="field"
      dir="auto"
      :aria-label="t('editor.name')"
      :placeholder="t('editor.name')"
    />
    <button class="button">{{ t('editor.save') }}</button>
    <button type="button" class="button" @click="isFit() && offerFile(named.name, rulesFile(named))">
      {{ t('editor.export') }}
    </button>
    <FileButton @read="take">{{ t('editor.import') }}</FileButton>
  </form>
  <p v-if="fault" class="fault" role="alert">{{ fault }}</p>
</template>

<style scoped>
.saved,
.keeping {
  display: flex;
  flex-wrap: wrap;
  gap: 0.5rem;
}

.saved li {
  gap: 0;
  max-width: 100%;
}

.saved .clipped {
  line-height: 1.4;
}

.field {
  flex: 1 0 14rem;
  width: auto;
}
</style>
