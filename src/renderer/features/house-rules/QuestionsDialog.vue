<script setup lang="ts">
import { ToggleGroupRoot } from 'reka-ui'
import { computed, shallowRef, useTemplateRef, watch } from 'vue'
import { type ShippedId, shippedRules } from '@core/rules/gallery'
import type { Rules } from '@core/rules/presets'
import { t } from '@renderer/locales/i18n'
import { useDialogs } from '@renderer/session/dialogs'
import AppDialog from '@renderer/ui/AppDialog.vue'
import { giveFocus } from '@renderer/ui/gestures/focus'
import IconButton from '@renderer/ui/IconButton.vue'
import ToggleSwitch from '@renderer/ui/ToggleSwitch.vue'
import { useShape } from '@renderer/ui/useShape'
import AnswerButton from './AnswerButton.vue'
import { knownNames } from './known-names'
import { answerInWords, extraInWords, questionInWords } from './question-words'
import QuestionCards from './QuestionCards.vue'
import {
  answersFor,
  type Extra,
  extrasOf,
  isAnswerOf,
  PLAIN_GAME,
  QUESTIONS,
  startingFrom,
  withAnswer,
  withExtra,
} from './questions'
import RankCard from './RankCard.vue'
import { optionLines, setName, specialRanks } from './rule-words'
import { useRulesDraft } from './rules-draft'
import RulesSummary from './RulesSummary.vue'

const emit = defineEmits<{ choose: [rules: Rules]; close: [] }>()

const STEPS = QUESTIONS.length + 1
const OTHER_NAME = 'classic'

const dialogs = useDialogs()
const draft = useRulesDraft()
const { shape } = useShape()
const body = useTemplateRef('body')

/** 0 asks for the name, and `STEPS` is the outcome. */
const step = shallowRef(0)
const name = shallowRef<ShippedId | null>(null)
const answered = shallowRef(PLAIN_GAME)
const chosenExtras = shallowRef<Extra[]>([])

const usual = computed(() => (name.value && name.value !== OTHER_NAME ? shippedRules(name.value) : null))
const question = computed(() => QUESTIONS[step.value - 1])
const answers = computed(() => {
  const asked = question.value
  return (asked ? answersFor(answered.value, asked) : []).map((answer, index) => ({
    value: String(index),
    rules: withAnswer(answered.value, answer),
    isChosen: isAnswerOf(answered.value, answer),
    isUsual: usual.value !== null && isAnswerOf(usual.value, answer),
  }))
})
const outcome = computed(() =>
  chosenExtras.value.reduce((rules, extra) => withExtra(rules, usual.value ?? rules, extra), answered.value),
)
const title = computed(() => {
  if (question.value) return questionInWords(question.value)
  return t(step.value === 0 ? 'questions.name.ask' : 'questions.done')
})

/** Going back to look at the name loses no answer. */
function call(chosen: ShippedId): void {
  if (chosen !== name.value) {
    name.value = chosen
    answered.value = startingFrom(usual.value ?? PLAIN_GAME)
    chosenExtras.value = []
  }
  step.value++
}

function answer(rules: Rules): void {
  answered.value = rules
  step.value++
}

function chooseExtra(extra: Extra, isOn: boolean): void {
  chosenExtras.value = isOn
    ? [...chosenExtras.value, extra]
    : chosenExtras.value.filter((other) => other !== extra)
}

async function edit(): Promise<void> {
  if (!(await draft.replace(outcome.value))) return
  emit('close')
  dialogs.show('editor')
}

// With the focus on the answer that stands, Enter takes it and the arrows reach the others.
watch(step, () => giveFocus(body.value?.querySelector<HTMLElement>('[data-state=on], [data-outcome]')), {
  flush: 'post',
})
</script>

<template>
  <AppDialog :title="title" :wide="shape === 'flat'" @close="emit('close')">
    <div ref="body" class="questions stack">
      <div
        class="progress row"
        role="img"
        :aria-label="t('questions.progress', { number: Math.min(step + 1, STEPS), all: STEPS })"
      >
        <i v-for="number in STEPS" :key="number" :class="{ reached: number <= step + 1 }" />
      </div>

      <ToggleGroupRoot
        v-if="step === 0"
        type="single"
        orientation="vertical"
        class="answers names stack"
        :model-value="name ?? ''"
        :aria-label="title"
      >
        <AnswerButton
          v-for="(known, index) in knownNames().toReversed()"
          :key="known"
          :value="known"
          :label="t(`rules.names.${known}`)"
          :note="t(`rules.apart.${known}`)"
          :data-safe="index === 0 || undefined"
          @click="call(known)"
        >
          <RankCard
            v-for="rank in specialRanks(shippedRules(known))"
            :key="rank"
            :rank="rank"
            :rules="shippedRules(known)"
          />
        </AnswerButton>
        <AnswerButton
          :value="OTHER_NAME"
          :label="t('questions.name.other')"
          :note="t('questions.name.plain')"
          @click="call(OTHER_NAME)"
        />
      </ToggleGroupRoot>

      <template v-else-if="question">
        <QuestionCards v-if="'option' in question" :option="question.option" :rules="answered" />
        <p v-else-if="question.ranks.length > 1" class="quiet aside">{{ t('questions.terms') }}</p>
        <ToggleGroupRoot
          :key="step"
          type="single"
          orientation="vertical"
          class="answers stack"
          :model-value="answers.find(({ isChosen }) => isChosen)?.value"
          :aria-label="title"
        >
          <AnswerButton
            v-for="{ value, rules, isUsual } in answers"
            :key="value"
            v-bind="answerInWords(rules, question)"
            :value="value"
            :usual="isUsual"
            @click="answer(rules)"
          >
            <template v-if="'ranks' in question" #default>
              <RankCard v-for="rank in question.ranks" :key="rank" :rank="rank" :rules="rules" />
            </template>
          </AnswerButton>
        </ToggleGroupRoot>
      </template>

      <template v-else>
        <div
          class="outcome felt stack"
          role="group"
          tabindex="-1"
          aria-live="polite"
          data-outcome
          :aria-label="t('editor.summary')"
        >
          <div class="special row">
            <RankCard v-for="rank in specialRanks(outcome)" :key="rank" :rank="rank" :rules="outcome" />
          </div>
          <RulesSummary :rules="outcome" />
        </div>
        <p v-for="line in optionLines(outcome, ['fourOfAKind'], 'rule')" :key="line" class="quiet aside">
          {{ line }}
        </p>
        <section v-if="usual && extrasOf(usual).length > 0" class="extras stack">
          <h3 class="eyebrow">{{ t('questions.extras', { name: setName(usual) }) }}</h3>
          <ToggleSwitch
            v-for="extra in extrasOf(usual)"
            :key="extra"
            v-bind="extraInWords(usual, extra)"
            :model-value="chosenExtras.includes(extra)"
            @update:model-value="chooseExtra(extra, $event)"
          />
        </section>
      </template>
    </div>
    <template #actions>
      <div class="steps row">
        <IconButton v-if="step > 0" icon="back" :label="t('app.back')" @click="step--" />
        <template v-if="step === STEPS">
          <button type="button" class="button" @click="edit">{{ t('questions.edit') }}</button>
          <button type="button" class="button primary" @click="emit('choose', outcome)">
            {{ t('editor.use') }}
          </button>
        </template>
        <button v-else-if="step > 0" type="button" class="button" @click="step++">
          {{ t('questions.next') }}
        </button>
      </div>
    </template>
  </AppDialog>
</template>

<style scoped>
/* A short question does not shrink the dialog from under the finger. */
.questions {
  --gap: 0.7rem;

  flex: none;
  min-height: min(27rem, 100vh - 12.5rem);
}

.progress {
  gap: 0.25rem;
}

i {
  flex: 1;
  height: 0.25rem;
  border-radius: 0.2rem;
  background: var(--line);
}

i.reached {
  background: var(--brass);
}

.answers {
  --gap: 0.55rem;

  flex: 1 0 auto;
  animation: appear 0.18s var(--ease);
}

[data-shape='flat'] .answers {
  display: grid;
  grid-template-columns: repeat(2, minmax(0, 1fr));
}

.names {
  --gap: 0.4rem;
  --answer-card: 1.6rem;
}

.names :deep(.cards) {
  order: 1;
}

.outcome {
  --gap: 0.6rem;

  padding: 0.8rem;
  border-radius: 0.9rem;
  outline: none;
  box-shadow: inset 0 0 1.5rem var(--shade);
}

.special {
  justify-content: center;
  gap: 0.3rem;
}

.special .playing-card {
  flex: 0 1 3rem;
  min-width: 0;
}

.aside {
  font-size: 0.85rem;
}

.extras {
  --gap: 0.35rem;
}

.steps {
  flex: 1;
  flex-wrap: wrap;
  justify-content: flex-end;
  gap: 0.4rem;
  min-height: var(--touch);
}

.steps > :first-child {
  margin-inline-end: auto;
}

.steps > .button:not(.round) {
  min-width: 6rem;
  padding-inline: 0.75em;
  font-size: 0.92rem;
}
</style>
