import { computed, type ComputedRef } from 'vue'
import type { TableView } from '@core/party/shared/view'
import { useReplay } from '@renderer/features/history'
import { usePractice } from '@renderer/features/practice'
import type { Frame } from '@renderer/session/frame'
import { useNavigation } from '@renderer/session/navigation'
import { useTelevision } from '@renderer/session/television'
import { useVisit } from '@renderer/session/visit'

type Screen =
  | { name: 'practice'; shown: NonNullable<ReturnType<typeof usePractice>['shown']> }
  | { name: 'replay'; game: NonNullable<ReturnType<typeof useReplay>['game']> }
  | { name: 'home' | 'join' | 'puzzles' | 'history' | 'otherTab' | 'connecting' }
  /** With no table, it asks for the code. */
  | { name: 'welcome'; table: TableView | null }
  | { name: 'lobby'; table: TableView }
  /** With no frame, it shows the lobby. */
  | { name: 'television'; table: TableView; frame: Frame | null }
  /** A new `key` rebuilds the screen, so that nothing of the last game, or the last player's hand, is left in it. */
  | { name: 'game'; table: TableView; frame: Frame; key: string }

/** The one screen that fills the window, and the live table if that may be shown, even from behind another screen. */
export function useScreen(): { screen: ComputedRef<Screen>; shownTable: ComputedRef<TableView | null> } {
  const visit = useVisit()
  const navigation = useNavigation()
  const replay = useReplay()
  const practice = usePractice()
  const television = useTelevision()
  const shownTable = computed(() => (navigation.arriving || visit.isCutOff ? null : visit.table))

  const screen = computed((): Screen => {
    if (practice.shown) return { name: 'practice', shown: practice.shown }
    if (replay.game) return { name: 'replay', game: replay.game }
    if (navigation.page === 'history' || !visit.destination) return { name: navigation.page }

    const table = shownTable.value
    if (visit.status === 'needsCode' || (table && visit.isUndecided)) return { name: 'welcome', table }
    if (!table) return { name: 'connecting' }
    if (television.isShown) return { name: 'television', table, frame: visit.frame }
    if (!visit.frame) return { name: 'lobby', table }
    const key = [table.id, table.gameNumber, table.epoch, table.curtain?.holder].map(String).join('-')
    return { name: 'game', table, frame: visit.frame, key }
  })
  return { screen, shownTable }
}
