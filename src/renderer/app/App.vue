<script setup lang="ts">
import { useEventListener } from '@vueuse/core'
import { computed } from 'vue'
import CardSprites from '@renderer/cards/CardSprites.vue'
import { BackupNotices } from '@renderer/features/backup'
import { GameScreen } from '@renderer/features/game'
import {
  HistoryScreen,
  ReplayScreen,
  useCallToTable,
  useKeepGames,
  useReplay,
} from '@renderer/features/history'
import { HomeScreen } from '@renderer/features/home'
import { ConnectingScreen, JoinScreen, WelcomeScreen } from '@renderer/features/join'
import { LearnButton } from '@renderer/features/learn'
import { LobbyScreen } from '@renderer/features/lobby'
import { CallToTable, usePractice } from '@renderer/features/practice'
import { PuzzlesScreen } from '@renderer/features/puzzles'
import { ReactionBubbles } from '@renderer/features/reactions'
import { EndOfGame } from '@renderer/features/results'
import { desktop } from '@renderer/session/desktop'
import { useDialogs } from '@renderer/session/dialogs'
import LinkBanner from '@renderer/session/LinkBanner.vue'
import { useNavigation } from '@renderer/session/navigation'
import TableNews from '@renderer/session/news/TableNews.vue'
import PauseBanner from '@renderer/session/PauseBanner.vue'
import { usePreferences } from '@renderer/session/preferences'
import SeatRequests from '@renderer/session/SeatRequests.vue'
import { useFollowHost } from '@renderer/session/useFollowHost'
import { useShortcut } from '@renderer/session/useShortcut'
import { useWayBack } from '@renderer/session/useWayBack'
import { useVisit } from '@renderer/session/visit'
import { listenForBack } from '@renderer/ui/back'
import { useKeyboardInUse } from '@renderer/ui/gestures/focus'
import NoticeBoard from '@renderer/ui/NoticeBoard.vue'
import { wakeAudio } from '@renderer/ui/sound'
import OpenDialogs from './OpenDialogs.vue'
import { useAppearance } from './useAppearance'
import { useBackFromGame } from './useBackFromGame'
import { useNoSelectAll } from './useNoSelectAll'
import { useStayAwake } from './useStayAwake'

const visit = useVisit()
const navigation = useNavigation()
const replay = useReplay()
const practice = usePractice()
const dialogs = useDialogs()
const preferences = usePreferences()
const shownTable = computed(() => (navigation.arriving || visit.isCutOff ? null : visit.table))

useAppearance()
useBackFromGame()
useCallToTable()
useFollowHost()
useWayBack()
useKeyboardInUse()
useKeepGames()
useNoSelectAll()
useStayAwake()
listenForBack({ hasHistory: !desktop })
// A phone stops its audio whenever it is locked, and only a tap can start it again.
useEventListener(['pointerup', 'click', 'keydown'], () => preferences.chosen.sound && wakeAudio(), {
  capture: true,
})
useShortcut('?', () => dialogs.show('keys'))
useShortcut('m', preferences.toggleSound)
</script>

<template>
  <CardSprites :theme="preferences.chosen.theme" />
  <component
    :is="practice.shown.screen"
    v-if="practice.shown"
    v-bind="practice.shown.props"
    @close="practice.close"
  />
  <ReplayScreen v-else-if="replay.game" :game="replay.game" @close="replay.close" />
  <HistoryScreen v-else-if="navigation.page === 'history'" />
  <template v-else-if="!visit.destination">
    <JoinScreen v-if="navigation.page === 'join'" />
    <PuzzlesScreen v-else-if="navigation.page === 'puzzles'" />
    <HomeScreen v-else><LearnButton /></HomeScreen>
  </template>
  <WelcomeScreen
    v-else-if="visit.link === 'needsCode' || (shownTable && visit.isUndecided)"
    :table="shownTable"
  />
  <ConnectingScreen v-else-if="!shownTable" />
  <template v-else>
    <GameScreen
      v-if="visit.frame"
      :key="`${shownTable.id}-${shownTable.gameNumber}-${shownTable.epoch}-${shownTable.curtain?.holder}`"
      :table="shownTable"
      :frame="visit.frame"
      ><template #end="{ view, players }"
        ><EndOfGame :table="shownTable" :view="view" :players="players" /></template
    ></GameScreen>
    <LobbyScreen v-else :table="shownTable"><LearnButton /></LobbyScreen>
  </template>
  <ReactionBubbles v-if="visit.table" />
  <OpenDialogs />
  <NoticeBoard>
    <template v-if="shownTable">
      <LinkBanner :table="shownTable" />
      <CallToTable v-if="practice.shown" />
      <PauseBanner :table="shownTable" />
      <SeatRequests :table="shownTable" />
      <TableNews :table="shownTable" />
    </template>
    <BackupNotices v-if="desktop || visit.table?.term" />
  </NoticeBoard>
</template>
