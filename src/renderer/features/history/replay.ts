import { defineStore } from 'pinia'
import { shallowRef, watchEffect } from 'vue'
import type { Cause } from '@core/base/cause'
import type { Result } from '@core/base/result'
import type { GameToReplay } from '@core/library/shared/history'
import { loadFurtherWords, t } from '@renderer/locales/i18n'
import { useDialogs } from '@renderer/session/dialogs'
import { useNavigation } from '@renderer/session/navigation'
import { fileFaultInWords } from '@renderer/ui/cause-words'
import { useNotices } from '@renderer/ui/notices'
import type { PastGame, pastGameOf } from './past-game'

type FoundGame = Result<GameToReplay, Cause>

async function loadReplayer(): Promise<typeof pastGameOf> {
  return (await Promise.all([import('./past-game'), loadFurtherWords()]))[0].pastGameOf
}

/** Which past game is open. The engine that replays it is loaded by the first one. */
export const useReplay = defineStore('replay', () => {
  const notices = useNotices()
  const dialogs = useDialogs()
  const game = shallowRef<PastGame | null>(null)
  /** The game that someone was last called away from. */
  let aside: { game: PastGame; wasReviewing: boolean } | null = null
  let openings = 0

  /** `name` is for saying what could not be opened. With `reviewing`, the game's own seat is reviewed at once. */
  async function open(
    name: string,
    opening: FoundGame | Promise<FoundGame>,
    { reviewing = false } = {},
  ): Promise<void> {
    const ticket = ++openings
    const loading = loadReplayer().catch(() => null)
    const [given, replayer] = await Promise.all([opening, loading])
    if (!replayer) return notices.warn(() => t('app.notLoaded'))
    const opened = given.ok ? await replayer(given.value) : given
    if (ticket !== openings) return
    if (!opened.ok) return notices.warn(() => fileFaultInWords(name, opened.error))

    const resumed = aside?.game.id === opened.value.id ? aside : null
    if (resumed) aside = null
    close()
    game.value = resumed?.game ?? opened.value
    if (reviewing || resumed?.wasReviewing) game.value.bringReview()
  }

  function close(): void {
    openings++
    game.value?.stopReview()
    game.value = null
  }

  /** Closes the game so that it next opens just as it is now. */
  function setAside(): void {
    if (game.value) aside = { game: game.value, wasReviewing: game.value.progress !== null }
    close()
  }

  useNavigation().onMovingOn(close)
  watchEffect(() => (dialogs.rulesInView = game.value?.record.rules ?? null))

  return { game, open, close, setAside }
})
