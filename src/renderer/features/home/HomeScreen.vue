<script setup lang="ts">
import { computed } from 'vue'
import { CHALLENGE_KINDS } from '@core/party/shared/policy'
import { rulesName } from '@renderer/features/house-rules'
import { nouns, t } from '@renderer/locales/i18n'
import { labels, listed } from '@renderer/locales/prose'
import { useDialogs } from '@renderer/session/dialogs'
import { useJoining } from '@renderer/session/joining'
import { levelName } from '@renderer/session/names'
import { useNavigation } from '@renderer/session/navigation'
import { useOwnTables } from '@renderer/session/own-tables'
import AppIcon from '@renderer/ui/AppIcon.vue'
import FrontPage from './FrontPage.vue'
import ResumeButtons from './ResumeButtons.vue'

const ICONS = { daily: 'calendar', ladder: 'ladder' } as const

const navigation = useNavigation()
const joining = useJoining()
const ownTables = useOwnTables()
const dialogs = useDialogs()

const soloNote = computed(() => {
  const solo = ownTables.saved?.solo
  if (!solo) return ''
  const opponents = [...new Set(solo.bots)].map((level) => {
    const count = solo.bots.filter((other) => other === level).length
    return t('home.bots', { count: nouns.number(count), level: levelName(level) }, count)
  })
  const against = t('home.against', { rules: rulesName(solo.rules), opponents: listed(opponents) })
  return labels([against, solo.games > 0 && t('evening.progress.endless', solo.games)])
})
</script>

<template>
  <FrontPage>
    <ResumeButtons />
    <div>
      <button type="button" class="button large primary" @click="ownTables.playSolo">
        <AppIcon name="cards" />{{ t('home.playSolo') }}
      </button>
      <div class="solo-note row">
        <p class="quiet">{{ soloNote }}</p>
        <button
          type="button"
          class="change"
          :aria-label="t('home.changeLabel')"
          @click="ownTables.openOwn('solo')"
        >
          {{ t('home.change') }}
        </button>
      </div>
    </div>
    <div class="stack with-others">
      <button type="button" class="button large" @click="ownTables.host">
        <AppIcon name="host" />{{ t('home.host') }}
      </button>
      <button type="button" class="button large" @click="joining.lookForTables">
        <AppIcon name="join" />{{ t('home.join') }}
      </button>
    </div>
    <div class="row more-ways" role="group" :aria-label="t('home.moreWays')">
      <slot />
      <button type="button" class="button" @click="navigation.page = 'puzzles'">
        <AppIcon name="puzzle" />{{ t('puzzles.title') }}
      </button>
      <button
        v-for="kind in CHALLENGE_KINDS"
        :key="kind"
        type="button"
        class="button"
        :title="ownTables.saved?.[kind].resumable ? t('challenge.unfinished') : undefined"
        @click="dialogs.show(kind)"
      >
        <AppIcon :name="ICONS[kind]" />{{ t(`${kind}.title`) }}
        <span v-if="ownTables.saved?.[kind].resumable" class="unfinished" />
      </button>
      <button type="button" class="button" @click="ownTables.openOwn('pass')">
        <AppIcon name="people" />{{ t('pass.title') }}
      </button>
    </div>
    <div class="row extras">
      <button type="button" class="button plain" @click="navigation.page = 'history'">
        <AppIcon name="history" />{{ t('history.title') }}
      </button>
      <button type="button" class="button plain" @click="dialogs.show('regulars')">
        <AppIcon name="book" />{{ t('regulars.title') }}
      </button>
      <button type="button" class="button plain" @click="dialogs.show('rules')">
        <AppIcon name="rules" />{{ t('rules.title') }}
      </button>
      <button type="button" class="button plain" @click="dialogs.show('settings')">
        <AppIcon name="settings" />{{ t('settings.title') }}
      </button>
    </div>
  </FrontPage>
</template>

<style scoped>
.large {
  width: 100%;
}

.solo-note {
  justify-content: center;
  margin-bottom: -0.4rem;
  font-size: 0.9rem;
  line-height: 1.15;
}

.change {
  flex: none;
  min-width: var(--touch);
  min-height: var(--touch);
  color: var(--brass);
  font-weight: 700;
  text-decoration: underline;
  text-underline-offset: 0.2em;
}

/* One row of tiles, however many there are. A long word widens its own. */
.more-ways {
  align-items: stretch;
  gap: 0.25rem;
  margin-bottom: -0.35rem;
  color: var(--mist);
  font-size: 0.8rem;
}

.more-ways :deep(.button) {
  position: relative;
  flex: 1 1 0;
  flex-direction: column;
  justify-content: flex-start;
  gap: 0.2rem;
  min-width: min-content;
  padding: 0.45rem 0.1rem 0.35rem;
  border-color: var(--line);
  border-radius: 0.9rem;
  background: none;
  white-space: normal;
}

.more-ways :deep(.icon) {
  width: 1.5rem;
  height: 1.5rem;
  color: var(--brass);
}

.unfinished {
  position: absolute;
  inset-block-start: 0.35rem;
  inset-inline-end: 0.35rem;
  border: 0.28rem solid var(--ember);
  border-radius: 50%;
}

.extras {
  flex-wrap: wrap;
  justify-content: center;
  gap: 0;
  color: var(--mist);
}

.extras .button {
  gap: 0.35em;
  padding: 0 0.55em;
}

/* A small window has no height to spare. */
:root:not([data-shape='wide']) .front-page {
  --gap: 0.45rem;

  padding-block: 0.3rem;
}

:root:not([data-shape='wide']) .with-others {
  flex-direction: row;
  gap: 0.4rem;
}

:root:not([data-shape='wide']) .with-others .button {
  flex: 1 1 0;
  min-height: var(--touch);
  padding: 0 0.4em;
  font-size: 1rem;
  white-space: normal;
}

[data-shape='flat'] .primary {
  min-height: max(44px, 3rem);
}

@media (max-height: 520px) {
  [data-shape='tall'] .front-page :deep(.fan),
  [data-shape='tall'] .front-page :deep(.brand p) {
    display: none;
  }

  [data-shape='tall'] .front-page :deep(.columns) {
    gap: 0.3rem;
  }

  [data-shape='tall'] .front-page :deep(.content) {
    width: 320px;
  }
}
</style>
