import { whenever } from '@vueuse/core'
import { computed, watch } from 'vue'
import { usePractice } from '@renderer/features/practice'
import { t } from '@renderer/locales/i18n'
import { isMyMove } from '@renderer/session/game-view'
import { useNavigation } from '@renderer/session/navigation'
import { appWindow, playerStore } from '@renderer/session/platform'
import { useSound } from '@renderer/session/useSound'
import { useVisit } from '@renderer/session/visit'
import { useNotices } from '@renderer/ui/notices'
import { useReplay } from './replay'

/** Someone who looks at past games keeps their seat. A deal brings them back, and their turn calls to them. */
export function useCallToTable(): void {
  const visit = useVisit()
  const navigation = useNavigation()
  const replay = useReplay()
  const practice = usePractice()
  const notices = useNotices()
  const sound = useSound()
  const isLookingBack = computed(
    () => !practice.shown && (replay.game !== null || navigation.page === 'history'),
  )

  watch(
    () => visit.table,
    (now, before) => {
      if (!now?.game || now.id !== before?.id || now.gameNumber === before.gameNumber) return
      if (isLookingBack.value) notices.remark(t(playerStore.archive ? 'history.dealt' : 'history.dealtHere'))
      replay.setAside()
      if (navigation.page === 'history') navigation.page = 'home'
    },
  )
  watch(isLookingBack, (is) => is || visit.skipLatestMove())
  whenever(
    () => {
      const game = visit.table?.game
      return isLookingBack.value && game && isMyMove(game)
    },
    () => {
      notices.remark(t('history.yourTurn'))
      sound('yourTurn')
      void appWindow?.callAttention()
    },
  )
}
