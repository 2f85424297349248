import { onDemand } from '@renderer/ui/on-demand'

export const TelevisionButtons = onDemand(() => import('./TelevisionButtons.vue'))
export const TelevisionScreen = onDemand(() => import('./TelevisionScreen.vue'))
