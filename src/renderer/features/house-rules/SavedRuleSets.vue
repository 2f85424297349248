<script setup lang="ts">
import { useTemplateRef } from 'vue'
import type { Cause } from '@core/base/cause'
import type { Result } from '@core/base/result'
import { type NamedRules, readRuleSet } from '@core/rules/rules-file'
import { t } from '@renderer/locales/i18n'
import { isolated } from '@renderer/session/names'
import { fileFaultInWords } from '@renderer/ui/cause-words'
import FileButton from '@renderer/ui/FileButton.vue'
import IconButton from '@renderer/ui/IconButton.vue'
import { useNotices } from '@renderer/ui/notices'
import { useRuleSets } from './rule-sets'
import { useRulesDraft } from './rules-draft'
import SaveRulesForm from './SaveRulesForm.vue'

const draft = useRulesDraft()
const ruleSets = useRuleSets()
const notices = useNotices()
const form = useTemplateRef('form')
const tell = async (faults: string[], done?: string): Promise<void> => form.value?.tell(faults, done)

async function forget({ name }: NamedRules): Promise<void> {
  if (!(await notices.ask('forgetRules', { name: isolated(name) }))) return
  ruleSets.forget(name)
  await tell([])
}

async function importFile(file: string, document: Result<unknown, Cause>): Promise<void> {
  const read = document.ok ? readRuleSet(document.value) : document
  if (!read.ok) return tell([fileFaultInWords(file, read.error)])

  const ruleSet = { ...read.value.rules, name: read.value.name.trim() }
  // Loaded before it is kept: the set that it replaces may be the one in the editor, which is no edit to ask about.
  const isLoaded = await draft.replace(ruleSet)
  if (await ruleSets.save(ruleSet)) await tell([], t('editor.kept', { name: isolated(ruleSet.name) }))
  else await tell(isLoaded ? [t('editor.notKept')] : [])
}
</script>

<template>
  <ul v-if="ruleSets.saved.length > 0" class="saved row" :aria-label="t('editor.saved')">
    <li v-for="ruleSet in ruleSets.saved" :key="ruleSet.name" class="row">
      <button type="button" class="button" @click="draft.replace(ruleSet)">
        <bdi class="clipped at-start">{{ ruleSet.name }}</bdi>
      </button>
      <IconButton
        icon="close"
        :label="t('editor.forget', { name: isolated(ruleSet.name) })"
        @click="forget(ruleSet)"
      />
    </li>
  </ul>
  <SaveRulesForm ref="form" :rules="draft.rules" @rename="draft.rename">
    <FileButton kind="rules" @read="importFile">{{ t('editor.import') }}</FileButton>
  </SaveRulesForm>
</template>

<style scoped>
.saved {
  flex-wrap: wrap;
}

.saved li {
  gap: 0;
  max-width: 100%;
}

.saved .clipped {
  line-height: 1.4;
}
</style>
