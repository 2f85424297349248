import { computed, type ComputedRef, shallowRef } from 'vue'
import { t } from '@renderer/locales/i18n'
import { percent, sentences } from '@renderer/locales/prose'
import { isStillIn } from '@renderer/session/game-view'
import { levelName } from '@renderer/session/names'
import { useShortcut } from '@renderer/session/useShortcut'
import { useVisit } from '@renderer/session/visit'
import { moveInWords } from './move-words'
import type { Note } from './tips'

export interface Hinting {
  hasHints: ComputedRef<boolean>
  /** The hint for the position on the table, if one was asked for. */
  note: ComputedRef<Note | null>
  askForHint(): void
}

export function useHint(): Hinting {
  const visit = useVisit()
  const hasHints = computed(() =>
    Boolean(visit.table && isStillIn(visit.table) && (visit.table.settings.hints || visit.me?.assisted)),
  )
  // Each game has a screen of its own, so a hint that this one did not ask for belongs to another.
  const hasAsked = shallowRef(false)

  const note = computed(() => {
    const { hint, table } = visit
    if (!hasAsked.value || !hint || hint.game !== table?.gameNumber) return null
    // Others' arranging moves the game on, but not this player's decision.
    const isArranging = table.game?.phase === 'setup' && table.game.own?.offer.arrange
    if (hint.step !== table.game?.step && !isArranging) return null
    if (!hint.advice) return { text: t('hint.none') }
    const { move, winChance, aheadOf } = hint.advice
    const names = visit.shown.map(({ name }) => name)
    return {
      text: sentences([
        moveInWords('advised', move, names, levelName('master')),
        aheadOf === undefined
          ? t('hint.chance', { chance: percent(winChance) })
          : t('hint.aheadOf', { share: percent(aheadOf) }),
      ]),
      move,
    }
  })

  function askForHint(): void {
    if (!hasHints.value) return
    hasAsked.value = true
    void visit.ask({ type: 'hint' })
  }

  useShortcut('h', askForHint)
  return { hasHints, note, askForHint }
}
