import { onDemand } from '@renderer/ui/on-demand'

export { default as EveningButton } from './EveningButton.vue'
export { standingsOf } from './report'

export const EveningSummary = onDemand(() => import('./EveningSummary.vue'))
export const EveningDialog = onDemand(() => import('./EveningDialog.vue'))
