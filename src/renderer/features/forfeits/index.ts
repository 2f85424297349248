import { onDemand } from '@renderer/ui/on-demand'

export const ForfeitNotice = onDemand(() => import('./ForfeitNotice.vue'))
export const ForfeitOptions = onDemand(() => import('./ForfeitOptions.vue'))
