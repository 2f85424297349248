import { inject, type Ref } from 'vue'
import * as z from 'zod/mini'
import type { GameView } from '@core/engine/shared/view'
import { type Card, cardsSchema, holds } from '@core/rules/cards'
import { IS_REPLAY } from '@renderer/session/characters'
import { useVisit } from '@renderer/session/visit'
import { keep, recall } from '@renderer/ui/browser-storage'

const KEY = 'tens-and-twos/arrangement'

const keptSchema = z.object({ occasion: z.string(), layout: cardsSchema })

export interface KeptDraft {
  /** The layout that was being made at this very point of this game, if it is of these cards. */
  recall(cards: Card[]): Card[] | null
  keep(layout: Card[] | null): void
}

/** Keeps a half-made arrangement through a reload. */
export function useKeptDraft(view: Ref<GameView>): KeptDraft {
  if (inject(IS_REPLAY, false)) return { recall: () => null, keep: () => {} }
  const { table } = useVisit()

  function occasion(): string {
    const { own, phase, step } = view.value
    // Others' arranging moves the game on, but not this player's decision.
    return [table?.id, table?.gameNumber, table?.epoch, own?.seat, phase === 'setup' ? phase : step].join(' ')
  }

  return {
    recall(cards) {
      const kept = keptSchema.safeParse(recall('sessionStorage', KEY)).data
      return kept?.occasion === occasion() && holds(cards, kept.layout) ? kept.layout : null
    },
    keep: (layout) => keep('sessionStorage', KEY, layout && { occasion: occasion(), layout }),
  }
}
