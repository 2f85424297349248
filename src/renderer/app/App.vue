<script setup lang="ts">
import { useEventListener } from '@vueuse/core'
import { watchEffect } from 'vue'
import CardSprites from '@renderer/cards/CardSprites.vue'
import { BackupNotices } from '@renderer/features/backup'
import { ForfeitNotice } from '@renderer/features/forfeits'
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
import { TelevisionButtons, TelevisionScreen } from '@renderer/features/television'
import ConnectionBanner from '@renderer/session/ConnectionBanner.vue'
import { useDialogs } from '@renderer/session/dialogs'
import { useWayBack } from '@renderer/session/joining'
import { useFollowHost } from '@renderer/session/nearby'
import PauseBanner from '@renderer/session/PauseBanner.vue'
import { isInBrowser, standby } from '@renderer/session/platform'
import { usePreferences } from '@renderer/session/preferences'
import SeatRequests from '@renderer/session/SeatRequests.vue'
import TableNews from '@renderer/session/TableNews.vue'
import { useTelevision } from '@renderer/session/television'
import { useShortcut } from '@renderer/session/useShortcut'
import { useVisit } from '@renderer/session/visit'
import { listenForBack } from '@renderer/ui/back'
import { useKeyboardInUse } from '@renderer/ui/gestures/focus'
import NoticeBoard from '@renderer/ui/NoticeBoard.vue'
import { onDemand } from '@renderer/ui/on-demand'
import { overrideSilentMode, wakeAudio } from '@renderer/ui/sound'
import OpenDialogs from './OpenDialogs.vue'
import { useScreen } from './screen'
import { useAppearance } from './useAppearance'
import { useBackFromGame } from './useBackFromGame'
import { useDroppedFiles } from './useDroppedFiles'
import { useStayAwake } from './useStayAwake'

const OtherTabScreen = onDemand(() => import('./OtherTabScreen.vue'))

const visit = useVisit()
const replay = useReplay()
const practice = usePractice()
const dialogs = useDialogs()
const television = useTelevision()
const preferences = usePreferences()
const { screen, shownTable } = useScreen()

useAppearance()
useBackFromGame()
useCallToTable()
useDroppedFiles()
useFollowHost()
useWayBack()
useKeyboardInUse()
useKeepGames()
useStayAwake()
listenForBack({ hasHistory: isInBrowser && !visit.destination?.television })
// A phone stops its audio whenever it is locked, and only a tap can start it again.
useEventListener(['pointerup', 'click', 'keydown'], () => preferences.chosen.sound && wakeAudio(), {
  capture: true,
})
watchEffect(() => overrideSilentMode(preferences.chosen.sound && preferences.chosen.soundWhenSilent))
// Outside a text field, Select All starts at the body. An address or a fault can still be dragged over and copied.
useEventListener(document, 'selectstart', (event) => {
  if (event.target === document.body) event.preventDefault()
})
useShortcut('?', () => dialogs.show('keys'))
useShortcut('m', preferences.toggleSound)
</script>

<template>
  <CardSprites :theme="preferences.chosen.theme" :earned-back="preferences.chosen.cardBack" />
  <component
    :is="screen.shown.screen"
    v-if="screen.name === 'practice'"
    v-bind="screen.shown.props"
    @close="practice.close"
  />
  <ReplayScreen v-else-if="screen.name === 'replay'" :game="screen.game" @close="replay.close" />
  <HistoryScreen v-else-if="screen.name === 'history'" />
  <JoinScreen v-else-if="screen.name === 'join'" />
  <OtherTabScreen v-else-if="screen.name === 'otherTab'" />
  <PuzzlesScreen v-else-if="screen.name === 'puzzles'" />
  <HomeScreen v-else-if="screen.name === 'home'"><LearnButton /></HomeScreen>
  <WelcomeScreen v-else-if="screen.name === 'welcome'" :table="screen.table" />
  <ConnectingScreen v-else-if="screen.name === 'connecting'" />
  <LobbyScreen v-else-if="screen.name === 'lobby'" :table="screen.table">
    <LearnButton />
    <template #television><TelevisionButtons v-if="television.isOffered" /></template>
  </LobbyScreen>
  <TelevisionScreen
    v-else-if="screen.name === 'television'"
    :key="screen.table.id"
    :table="screen.table"
    :frame="screen.frame"
  />
  <GameScreen
    v-else-if="screen.name === 'game'"
    :key="screen.key"
    :table="screen.table"
    :frame="screen.frame"
  >
    <template #end="{ view, players }"
      ><EndOfGame :table="screen.table" :view="view" :players="players"
    /></template>
  </GameScreen>
  <ReactionBubbles v-if="visit.table" />
  <OpenDialogs />
  <NoticeBoard>
    <template v-if="shownTable">
      <ConnectionBanner :table="shownTable" />
      <CallToTable v-if="practice.shown" />
      <PauseBanner :table="shownTable" />
      <SeatRequests :table="shownTable" />
      <TableNews :table="shownTable" />
      <ForfeitNotice
        v-if="shownTable.settings.forfeits && !visit.isUndecided"
        :key="shownTable.id"
        :table="shownTable"
      />
    </template>
    <BackupNotices v-if="standby || visit.table?.term" />
  </NoticeBoard>
</template>
