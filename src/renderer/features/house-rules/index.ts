import { onDemand } from '@renderer/ui/on-demand'

export { useRuleSets } from './rule-sets'
export { rulesName, specialRanks, titleInWords } from './rule-words'
export { default as RuleSetChoice } from './RuleSetChoice.vue'
export { default as RulesSummary } from './RulesSummary.vue'

export const QuestionsDialog = onDemand(() => import('./QuestionsDialog.vue'))
export const RuleEditor = onDemand(() => import('./RuleEditor.vue'))
export const RulesDialog = onDemand(() => import('./RulesDialog.vue'))
