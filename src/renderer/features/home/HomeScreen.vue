<script setup lang="ts">
import { computed } from 'vue'
import { t } from '@renderer/locales/i18n'
import { useDialogs } from '@renderer/session/dialogs'
import { useJoining } from '@renderer/session/joining'
import { useNavigation } from '@renderer/session/navigation'
import { useOwnTables } from '@renderer/session/own-tables'
import { bookkeeping, lan } from '@renderer/session/platform'
import { usePreferences } from '@renderer/session/preferences'
import { useProgress } from '@renderer/session/progress'
import AppIcon from '@renderer/ui/AppIcon.vue'
import DailyCard from './DailyCard.vue'
import GameLogo from './GameLogo.vue'
import LadderCard from './LadderCard.vue'
import OwnPortrait from './OwnPortrait.vue'
import ResumeButtons from './ResumeButtons.vue'
import RivalRow from './RivalRow.vue'
import SoloButtons from './SoloButtons.vue'
import WebGameNote from './WebGameNote.vue'

/** The offer of the lesson is remembered as a tip is. */
const LESSON_TIP = 'lesson'

const navigation = useNavigation()
const joining = useJoining()
const ownTables = useOwnTables()
const preferences = usePreferences()
const progress = useProgress()
const dialogs = useDialogs()

/** Nothing that is stored shows that they have ever played. */
const isNewcomer = computed(() => {
  const { tipsSeen, seats } = preferences.chosen
  const { daily, ladder, puzzles } = progress.kept
  const tables = Object.values(ownTables.saved ?? {}).filter(({ resumable, games }) => resumable || games > 0)
  return [tipsSeen, seats, daily, ladder, Object.keys(puzzles), tables].every((kept) => kept.length === 0)
})
</script>

<template>
  <main class="home">
    <div v-if="progress.isLoaded" class="room">
      <GameLogo class="title" name-only />
      <RivalRow />
      <div class="play stack">
        <ResumeButtons />
        <div v-if="isNewcomer" class="lesson row">
          <p>{{ t('home.newHere') }}</p>
          <div @click="preferences.change({ tipsSeen: [LESSON_TIP] })"><slot /></div>
        </div>
        <SoloButtons />
        <div v-if="lan" class="with-others row">
          <button type="button" class="button" @click="ownTables.host">
            <AppIcon name="host" />{{ t('home.host') }}
          </button>
          <button type="button" class="button" @click="joining.lookForTables">
            <AppIcon name="join" />{{ t('home.join') }}
          </button>
        </div>
        <WebGameNote />
      </div>
      <LadderCard class="ladder" />
      <DailyCard class="daily" />
      <div class="further">
        <div class="ways" role="group" :aria-label="t('home.moreWays')">
          <slot v-if="!isNewcomer" />
          <button type="button" class="button" @click="navigation.page = 'puzzles'">
            <AppIcon name="puzzle" />{{ t('puzzles.title') }}
          </button>
          <button type="button" class="button" @click="ownTables.openOwn('pass')">
            <AppIcon name="people" />{{ t('pass.title') }}
          </button>
        </div>
        <div class="books">
          <button type="button" class="button" @click="navigation.page = 'history'">
            <AppIcon name="history" />{{ t('history.title') }}
          </button>
          <button v-if="bookkeeping" type="button" class="button" @click="dialogs.show('regulars')">
            <AppIcon name="book" />{{ t('regulars.title') }}
          </button>
          <button type="button" class="button" @click="dialogs.show('rules')">
            <AppIcon name="rules" />{{ t('rules.title') }}
          </button>
          <button type="button" class="button" @click="dialogs.show('settings')">
            <AppIcon name="settings" />{{ t('settings.title') }}
          </button>
        </div>
      </div>
      <OwnPortrait />
    </div>
  </main>
</template>

<style scoped>
.home {
  display: grid;
  overflow-x: hidden;
  overflow-y: auto;
  grid-template-columns: 100%;
}

.room {
  position: relative;
  z-index: 0;
  display: grid;
  width: 100%;
  margin: 0 auto;
}

.title {
  grid-area: title;
}

.play {
  --gap: 0.4rem;

  justify-content: center;
  min-width: 0;
  grid-area: play;
}

.ladder {
  --tilt: -2deg;

  grid-area: ladder;
}

.daily {
  --tilt: 2deg;

  grid-area: daily;
}

.own-portrait {
  grid-area: own;
}

.lesson {
  padding: 0.45rem;
  padding-inline-start: 0.9rem;
  border: 1px solid var(--note);
  border-radius: 1rem;
  background: var(--note);
  color: var(--ink);
  font-size: 0.95rem;
  font-weight: 650;
  line-height: 1.15;
}

.lesson p {
  flex: 1;
}

.lesson :deep(.button),
.lesson :deep(.button:hover:enabled) {
  padding: 0 0.8em;
  background: var(--felt-dark);
  color: var(--ivory);
}

.with-others {
  align-items: stretch;
  gap: 0.4rem;
}

.with-others .button {
  flex: 1 1 0;
  padding: 0 0.4em;
  white-space: normal;
}

/* One style for all the further buttons, however many there are. */
.further {
  display: flex;
  font-size: 0.82rem;
  grid-area: further;
}

.ways,
.books {
  display: flex;
  flex: 1;
}

[data-shape='tall'] .books {
  flex-wrap: wrap;
}

.further :deep(.button) {
  flex: 1 1 0;
  flex-direction: column;
  gap: 0.1em;
  min-width: min-content;
  padding: 0.1rem 0.3rem;
  border-color: transparent;
  border-radius: 0.8rem;
  white-space: normal;
}

.further :deep(.button:not(:hover)) {
  background: none;
}

.further :deep(.icon) {
  width: 1.6em;
  height: 1.6em;
  color: var(--brass);
}

[data-shape='wide'] .room {
  --face: 7.4rem;
  --curve: 9rem;
  --rim: 1.2rem;
  --lean: 16deg;

  width: 78rem;
  margin: auto;
  grid-template:
    'title title title title title title title' 7.4rem
    '. . . . . . .' 7rem
    '. . . . . . .' 4.4rem
    '. ladder . play . daily .' 21.5rem
    '. . . own . . .' 3.6rem
    'further further further further further further further' 5rem
    / 1fr 12.6rem 3rem 25rem 3rem 12.6rem 1fr;
}

[data-shape='wide'] .title {
  align-self: center;
  font-size: 4.6rem;
}

[data-shape='wide'] .rivals {
  grid-area: 3 / 1 / 6 / -1;
}

[data-shape='wide'] .play {
  --gap: 0.7rem;

  padding-bottom: 1rem;
}

[data-shape='wide'] .with-others .button {
  min-height: 3.4rem;
  font-size: 1.15rem;
}

[data-shape='wide'] .mode-card {
  min-height: 17rem;
  margin-bottom: 1.6rem;
  margin-top: 2.9rem;
  font-size: 1.15rem;
}

[data-shape='wide'] .ladder {
  --tilt: -5deg;
}

[data-shape='wide'] .daily {
  --tilt: 5deg;
}

[data-shape='wide'] .own-portrait {
  position: relative;
  max-width: 19rem;
  grid-row: 5 / 7;
  place-self: center;
}

[data-shape='wide'] .further {
  gap: 22rem;
  padding: 0.4rem 2rem 0;
  font-size: 1rem;
}

[data-shape='tall'] .room {
  --face: 4.5rem;
  --curve: 2rem;
  --rim: 0.6rem;
  --lean: 9deg;

  padding: 0.4rem max(0.8rem, 50% - 12.5rem) 0.2rem;
  gap: 0.25rem 0.7rem;
  grid-template:
    'title own' auto
    '. .' minmax(3.8rem, 0.15fr)
    '. .' minmax(1.15rem, 0.08fr)
    'play play' auto
    'ladder daily' minmax(min-content, 1fr)
    'further further' auto
    / minmax(0, 1fr) minmax(0, 1fr);
}

[data-shape='tall'] .title {
  font-size: 1.6rem;
  place-self: center flex-start;
}

[data-shape='tall'] .own-portrait {
  justify-content: flex-end;
}

[data-shape='tall'] .rivals {
  margin: 0 calc(50% - 50vw - 3rem) -0.2rem;
  grid-area: 3 / 1 / -1 / -1;
}

[data-shape='tall'] .mode-card {
  max-height: 17rem;
  margin-block: 0.2rem;
  font-size: 0.92rem;
}

[data-shape='tall'] .further {
  flex-direction: column;
}

[data-shape='flat'] .room {
  --face: 3.6rem;
  --curve: 0.6rem;
  --rim: 0.6rem;
  --lean: 0deg;

  padding: 0.2rem 1rem 0;
  gap: 0.2rem 1.4rem;
  grid-template:
    'title . own' 3.7rem
    '. . .' 0.7rem
    'ladder play daily' minmax(min-content, 1fr)
    'further further further' auto
    / minmax(0, 1fr) 26rem minmax(0, 1fr);
}

[data-shape='flat'] .title {
  font-size: 1.7rem;
  place-self: center flex-start;
}

[data-shape='flat'] .own-portrait {
  justify-content: flex-end;
}

[data-shape='flat'] .rivals {
  margin-inline: -1rem;
  grid-area: 2 / 1 / -1 / -1;
}

[data-shape='flat'] .play {
  --gap: 0.3rem;
}

[data-shape='flat'] .mode-card {
  margin-block: 0.6rem 0.3rem;
}
</style>
