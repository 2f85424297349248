import { onDemand } from '@renderer/ui/on-demand'

export const TakeBack = onDemand(() => import('./TakeBack.vue'))
