import { onDemand } from '@renderer/ui/on-demand'

export const RegularsDialog = onDemand(() => import('./RegularsDialog.vue'))
export const TitleHolders = onDemand(() => import('./TitleHolders.vue'))
