import { onDemand } from '@renderer/ui/on-demand'

export const OtherTables = onDemand(() => import('./OtherTables.vue'))
export const PredictButton = onDemand(() => import('./PredictButton.vue'))
export const PredictionResults = onDemand(() => import('./PredictionResults.vue'))
export const WatcherPanel = onDemand(() => import('./WatcherPanel.vue'))
export const TableButton = onDemand(() => import('./TableButton.vue'), { furtherWords: false })
export const TableCall = onDemand(() => import('./TableCall.vue'), { furtherWords: false })
