import { onDemand } from '@renderer/ui/on-demand'

// These parts of the table stay out of a phone's first download. They are declared here, and not in their parents'
// setup, so that every instance shares one copy and the app can load them ahead of time.
export const MoveEffect = onDemand(() => import('./motion/MoveEffect.vue'), {
  furtherWords: false,
  isDecoration: true,
})
export const PileDialog = onDemand(() => import('./centre/PileDialog.vue'), { furtherWords: false })
export const OpenHand = onDemand(() => import('./seats/OpenHand.vue'))
export const TakeBack = onDemand(() => import('./TakeBack.vue'))
