import { onDemand } from '@renderer/ui/on-demand'

export { default as EveningButton } from './EveningButton.vue'
export { standingsOf } from './report'
export { useFinale } from './useFinale'

export const EveningSummary = onDemand(() => import('./EveningSummary.vue'))
export const EveningFinale = onDemand(() => import('./EveningFinale.vue'))
export const StandingsTable = onDemand(() => import('./StandingsTable.vue'))
export const EveningDialog = onDemand(() => import('./EveningDialog.vue'))
