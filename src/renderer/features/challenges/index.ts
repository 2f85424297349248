import { onDemand } from '@renderer/ui/on-demand'

export const DailyDialog = onDemand(() => import('./DailyDialog.vue'))
export const LadderDialog = onDemand(() => import('./LadderDialog.vue'))
export const ChallengeEnd = onDemand(() => import('./ChallengeEnd.vue'))
export const ChallengeProgress = onDemand(() => import('./ChallengeProgress.vue'))
