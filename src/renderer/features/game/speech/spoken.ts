import type { Step } from '@core/engine/shared/events'
import type { GameView } from '@core/engine/shared/view'
import { t } from '@renderer/locales/i18n'
import { sentences } from '@renderer/locales/prose'
import { isMyMove } from '@renderer/session/game-view'
import { logLines } from '../guidance/log'
import { whatFits } from '../guidance/prompt'

/** Moves as the room may hear them: a card that was drawn goes unnamed, even to the one who drew it. */
export function spokenMoves(steps: Step[], view: GameView, names: string[]): string {
  const overheard = steps.map(({ step, events }) => ({
    step,
    events: events.map((event) => (event.type === 'drew' ? { ...event, cards: null } : event)),
  }))
  return sentences(logLines(overheard, view, names).map(({ text }) => text))
}

/** The written prompt names ranks in the hand, such as a wild card that fits. This one goes by the pile. */
export function spokenPrompt(view: GameView): string {
  if (!view.own || !isMyMove(view)) return ''
  const { flip, play, draw, whyNot } = view.own.offer
  if (view.phase === 'setup') return t('speech.arrange')
  if (view.picking) return t(`speech.${view.picking}`)
  if (flip) return t('speech.flip', { demand: whatFits(view) })
  if (play.length === 0) return t(draw ? 'speech.drawOrPickUp' : 'speech.pickUp')
  return whyNot.hand === 'mustLeadLowest' ? t('speech.lead') : t('speech.play', { demand: whatFits(view) })
}
