<script setup lang="ts">
import { computed, shallowRef, watch } from 'vue'
import { SECTIONS } from '@core/rules/option-rows'
import { lobbyLimit } from '@core/rules/presets'
import { t } from '@renderer/locales/i18n'
import { useDialogs } from '@renderer/session/dialogs'
import { isLarge, isPerson } from '@renderer/session/players'
import { useVisit } from '@renderer/session/visit'
import AppDialog from '@renderer/ui/AppDialog.vue'
import { faultIn } from './faults'
import { optionsIn } from './option-words'
import OptionField from './OptionField.vue'
import RankTabs from './RankTabs.vue'
import { useRulesDraft } from './rules-draft'
import RuleSetChoice from './RuleSetChoice.vue'
import RulesSummary from './RulesSummary.vue'
import RulesText from './RulesText.vue'
import SavedRuleSets from './SavedRuleSets.vue'

const visit = useVisit()
const dialogs = useDialogs()
const draft = useRulesDraft()
/** Whether the editor opened on edits from before, which could be taken for the table's rules. */
const isResumed = shallowRef(draft.isUnused)
watch(
  () => draft.isUnused,
  () => (isResumed.value = false),
)

const limit = computed(() => lobbyLimit(draft.rules))
const fault = computed(() => {
  const { table } = visit
  // A party that splits is seated by any rules.
  const people = table && !isLarge(table) ? table.seats.filter(isPerson).length : 0
  if (people > limit.value) return t('conflict.tooManyPeople', { people, limit: limit.value })
  return faultIn(draft.rules)
})

async function use(): Promise<void> {
  if (fault.value || !(await visit.ask({ type: 'setRules', rules: draft.rules }))) return
  draft.clear()
  dialogs.close('editor')
}
</script>

<template>
  <AppDialog :title="t('editor.title')" wide>
    <div v-if="isResumed" class="resumed row">
      <p>{{ t('editor.unused') }}</p>
      <button type="button" class="button" @click="draft.discard">{{ t('editor.discard') }}</button>
    </div>
    <RuleSetChoice :label="t('editor.startFrom')" :rules="draft.rules" @choose="draft.replace" />
    <p class="quiet">{{ t('editor.cardsNote') }}</p>
    <RankTabs />
    <div class="sections">
      <section v-for="section in SECTIONS" :key="section" class="stack">
        <h3 class="eyebrow">{{ t(`rules.section.${section}`) }}</h3>
        <OptionField v-for="option in optionsIn(section)" :key="option" :option="option" />
      </section>
    </div>
    <h3 class="eyebrow">{{ t('editor.saved') }}</h3>
    <SavedRuleSets />
    <details>
      <summary>{{ t('editor.inFull') }}</summary>
      <RulesText :rules="draft.rules" />
    </details>
    <template #actions>
      <div class="outcome" role="group" aria-live="polite" :aria-label="t('editor.summary')">
        <p v-if="fault" class="fault">{{ fault }}</p>
        <RulesSummary v-else :rules="draft.rules" />
      </div>
      <div class="use row">
        <span class="quiet">{{ t('editor.seats', { limit }) }}</span>
        <button type="button" class="button primary" :aria-disabled="fault !== null" @click="use">
          {{ t('editor.use') }}
        </button>
      </div>
    </template>
  </AppDialog>
</template>

<style scoped>
.resumed p {
  flex: 1;
  color: var(--brass);
}

.sections {
  columns: 20rem;
  column-gap: 2.5rem;
}

section {
  --gap: 0.35rem;

  padding-bottom: 1rem;
  break-inside: avoid;
}

summary {
  padding: 0.75rem 0;
  min-height: var(--touch);
  cursor: pointer;
  font-weight: 650;
}

.outcome {
  flex: 1 0 min(100%, 20rem);
  font-size: 0.9rem;
}

:root:not([data-shape='wide']) .outcome {
  font-size: 0.78rem;
}
</style>
