import { useEventListener } from '@vueuse/core'
import { type Aim, aimAt, isSameAim, isUrgent, movesMade } from './aim'
import { isGivingFocus } from './focus'
import { keyOf } from './key-names'

/** A key that is struck again this soon was not struck at anything that its first stroke brought. */
const DOUBLE_STROKE_MS = 300
/** How long it takes to notice that what had the focus has gone, and to hold back. */
const FOCUS_LOSS_MS = 800

const PRESS = 'Enter'

/** "How many?" is the second half of one move, and is answered without a pause. */
const isAnswer = ({ control }: Aim): boolean => Boolean(control?.closest('[data-choice]'))

/** Keeps a key that is held, doubled or a moment too late from pressing what it was not aimed at. */
export function guardKeys(): void {
  const capture = { capture: true }
  let stroke: { key: string; aim: Aim; moves: number; at: number } | null = null
  let focused: { button: Element; isAnswer: boolean; isUsed: boolean } | null = null
  let focusLoss: { wasAnswer: boolean; at: number } | null = null

  function isDoubled(key: string, aim: Aim, at: number): boolean {
    if (stroke?.key !== key || at - stroke.at > DOUBLE_STROKE_MS) return false
    return (
      stroke.moves !== movesMade.value || (key === PRESS && !isSameAim(stroke.aim, aim) && !isAnswer(aim))
    )
  }

  function isLate(key: string, aim: Aim, at: number): boolean {
    if (!focusLoss || at - focusLoss.at > FOCUS_LOSS_MS || isUrgent(aim)) return false
    return key === PRESS || (focusLoss.wasAnswer && /^\d$/.test(key))
  }

  function judge(event: KeyboardEvent): void {
    const aim = aimAt(event.target)
    const at = event.timeStamp
    const key = event.key === ' ' && aim.control?.matches('button') ? PRESS : (keyOf(event) ?? event.key)
    if ((key === PRESS && event.repeat) || isDoubled(key, aim, at) || isLate(key, aim, at)) {
      event.preventDefault()
      return event.stopPropagation()
    }
    stroke = { key, aim, moves: movesMade.value, at }
    // Any other key shows that the player has moved on.
    if (key !== PRESS) focusLoss = null
    use()
  }

  function use(): void {
    if (focused) focused.isUsed = true
  }

  function follow({ target, timeStamp }: FocusEvent): void {
    // Someone who has moved the focus themselves knows where it is.
    if (!isGivingFocus()) stroke = focusLoss = null
    else if (focused && !focused.button.isConnected && !focused.isUsed)
      focusLoss = { wasAnswer: focused.isAnswer, at: timeStamp }
    const aim = aimAt(target)
    focused = aim.control?.matches('button')
      ? { button: aim.control, isAnswer: isAnswer(aim), isUsed: false }
      : null
  }

  useEventListener('keydown', judge, capture)
  useEventListener('click', use, capture)
  useEventListener('focusin', follow, capture)
}
