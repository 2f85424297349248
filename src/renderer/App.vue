<script setup lang="ts">
import { useEventListener } from '@vueuse/core'
import { computed } from 'vue'
import CardSprites from './components/cards/CardSprites.vue'
import OpenDialogs from './components/dialogs/OpenDialogs.vue'
import LinkBanner from './components/LinkBanner.vue'
import SeatRequests from './components/SeatRequests.vue'
import NoticeBoard from './components/ui/NoticeBoard.vue'
import { useAppearance } from './composables/useAppearance'
import { useFollowHost } from './composables/useFollowHost'
import { useGoesByFocus } from './composables/useGoesByFocus'
import { isForGame } from './composables/useTableKeys'
import ConnectingScreen from './screens/ConnectingScreen.vue'
import GameScreen from './screens/GameScreen.vue'
import HomeScreen from './screens/HomeScreen.vue'
import JoinScreen from './screens/JoinScreen.vue'
import LobbyScreen from './screens/LobbyScreen.vue'
import WelcomeScreen from './screens/WelcomeScreen.vue'
import { wakeAudio } from './sound'
import { useDialogs } from './stores/dialogs'
import { useNavigation } from './stores/navigation'
import { usePreferences } from './stores/preferences'
import { useVisit } from './stores/visit'

const visit = useVisit()
const navigation = useNavigation()
const dialogs = useDialogs()
const preferences = usePreferences()

const isCutOff = computed(() => visit.link === 'replaced' || visit.link === 'protocolMismatch')
const isUndecided = computed(
  () => !visit.me && !visit.destination?.watching && !visit.destination?.ownerToken,
)

useAppearance()
useFollowHost()
useGoesByFocus()
// A phone stops its audio whenever it is locked, and only a tap can start it again.
useEventListener(['pointerup', 'click', 'keydown'], () => preferences.chosen.sound && wakeAudio(), {
  capture: true,
})
useEventListener('keydown', (event) => {
  if (!isForGame(event) || !preferences.chosen.shortcuts) return
  if (event.key === '?') dialogs.show('keys')
  if (event.key.toLowerCase() === 'm') preferences.change({ sound: !preferences.chosen.sound })
})
</script>

<template>
  <CardSprites />
  <template v-if="!visit.destination">
    <JoinScreen v-if="navigation.page === 'join'" />
    <HomeScreen v-else />
  </template>
  <ConnectingScreen v-else-if="!visit.table || navigation.arriving || isCutOff" />
  <template v-else>
    <WelcomeScreen v-if="isUndecided" :table="visit.table" />
    <GameScreen
      v-else-if="visit.frame"
      :key="`${visit.table.id}-${visit.table.gameNumber}`"
      :table="visit.table"
      :frame="visit.frame"
    />
    <LobbyScreen v-else :table="visit.table" />
    <LinkBanner v-if="!isUndecided || visit.link !== 'online'" />
    <SeatRequests />
  </template>
  <OpenDialogs />
  <NoticeBoard />
</template>
