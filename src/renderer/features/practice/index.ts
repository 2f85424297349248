// A table that runs in the page, beside the visit to a live one: for a lesson, a puzzle or a second try.
//
// `usePractice().open(Screen, props)` puts an `onDemand` screen in front of all others until it emits `close`.
// That screen shows a `PracticeTable`, whose props, events and slots are described in its file.
import { onDemand } from '@renderer/ui/on-demand'

export { usePractice } from './practice'
export type { Opponents } from './practice-host'

export const CallToTable = onDemand(() => import('./CallToTable.vue'))
export const PracticeTable = onDemand(() => import('./PracticeTable.vue'))
