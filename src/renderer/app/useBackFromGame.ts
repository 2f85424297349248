import { computed } from 'vue'
import { useReplay } from '@renderer/features/history'
import { usePractice } from '@renderer/features/practice'
import { useLeaving } from '@renderer/session/leaving'
import { useNavigation } from '@renderer/session/navigation'
import { hasHomeScreen } from '@renderer/session/platform'
import { useVisit } from '@renderer/session/visit'
import { useBack } from '@renderer/ui/back'

/** With nothing else open, Back asks before it leaves a game. */
export function useBackFromGame(): void {
  const visit = useVisit()
  const navigation = useNavigation()
  const leaving = useLeaving()
  const replay = useReplay()
  const practice = usePractice()
  const isShown = computed(
    () =>
      !!visit.frame &&
      !visit.isUndecided &&
      !visit.isCutOff &&
      !replay.game &&
      !practice.shown &&
      navigation.page !== 'history',
  )

  useBack(
    'screen',
    async () => (await leaving.isMeant()) && navigation.leave(),
    // A seat cannot be given up while the host is out of reach, so the question would be a trap.
    () => isShown.value && (hasHomeScreen || visit.status === 'online'),
  )
}
