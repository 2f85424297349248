<script setup lang="ts">
import { computed, shallowRef, watch } from 'vue'
import { SECTIONS } from '@core/rules/option-rows'
import { lobbyLimit } from '@core/rules/presets'
import { t } from '@renderer/locales/i18n'
import { capitalised, runOn } from '@renderer/locales/prose'
import { useDialogs } from '@renderer/session/dialogs'
import { isLarge, isPerson } from '@renderer/session/players'
import { useVisit } from '@renderer/session/visit'
import AppDialog from '@renderer/ui/AppDialog.vue'
import { faultIn } from './faults'
import FoldedSection from './FoldedSection.vue'
import { optionsIn, type PlainOption } from './option-words'
import OptionField from './OptionField.vue'
import RankTabs from './RankTabs.vue'
import { optionLines } from './rule-words'
import { useRulesDraft } from './rules-draft'
import RuleSetChoice from './RuleSetChoice.vue'
import RulesSummary from './RulesSummary.vue'
import RulesText from './RulesText.vue'
import SavedRuleSets from './SavedRuleSets.vue'

/** What groups most often differ on. */
const COMMON: PlainOption[] = ['ending', 'layout', 'freePickUp', 'handSize']
const RARE = SECTIONS.map((section) => ({
  section,
  options: optionsIn(section).filter((option) => !COMMON.includes(option)),
})).filter(({ options }) => options.length > 0)

const visit = useVisit()
const dialogs = useDialogs()
const draft = useRulesDraft()
/** Whether the editor opened on edits from before, which could be taken for the table's rules. */
const isResumed = shallowRef(draft.isUnused)
watch(
  () => draft.isUnused,
  () => (isResumed.value = false),
)

/** Folding hides no rule that is in play. */
const rareInUse = computed(() =>
  capitalised(runOn(RARE.flatMap(({ options }) => optionLines(draft.rules, options, 'summary')))),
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
    <div class="common">
      <OptionField v-for="option in COMMON" :key="option" :option="option" />
    </div>
    <p class="quiet">{{ t('editor.cardsNote') }}</p>
    <RankTabs />
    <FoldedSection :title="t('editor.more')" :note="rareInUse">
      <div class="sections">
        <section v-for="{ section, options } in RARE" :key="section" class="stack">
          <h3 class="eyebrow">{{ t(`rules.section.${section}`) }}</h3>
          <OptionField v-for="option in options" :key="option" :option="option" />
        </section>
      </div>
    </FoldedSection>
    <h3 class="eyebrow">{{ t('editor.saved') }}</h3>
    <SavedRuleSets />
    <FoldedSection :title="t('editor.inFull')">
      <RulesText :rules="draft.rules" />
    </FoldedSection>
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

.common {
  display: grid;
  align-items: start;
  gap: 0.35rem 2.5rem;
  grid-template-columns: repeat(auto-fit, minmax(min(20rem, 100%), 1fr));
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

.outcome {
  flex: 1 0 min(100%, 20rem);
  font-size: 0.9rem;
}

:root:not([data-shape='wide']) .outcome {
  font-size: 0.78rem;
}
</style>
