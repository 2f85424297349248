<script setup lang="ts">
import { computed, shallowRef, useId } from 'vue'
import { must } from '@core/base/result'
import { ownFace } from '@core/party/shared/characters'
import { t } from '@renderer/locales/i18n'
import { useRatings } from '@renderer/session/challenges'
import { withShownNames } from '@renderer/session/names'
import PlayerAvatar from '@renderer/session/PlayerAvatar.vue'
import { usePreferences } from '@renderer/session/preferences'
import { onDemand } from '@renderer/ui/on-demand'

const ProfileDialog = onDemand(() => import('./ProfileDialog.vue'))

const preferences = usePreferences()
const ratings = useRatings()
const id = useId()
const isChoosing = shallowRef(false)
const player = computed(() =>
  must(withShownNames([{ id: 0, level: null, ...ownFace(preferences.chosen) }])[0]),
)
</script>

<template>
  <div class="own-portrait">
    <button
      type="button"
      class="button plain"
      :aria-label="t('home.profile')"
      :title="t('home.profile')"
      :aria-describedby="id"
      @click="isChoosing = true"
    >
      <PlayerAvatar :player="player" :hat="false" />
      <span :id="id" class="words">
        <bdi class="clipped" translate="no">{{ player.name }}</bdi>
        <small>{{ ratings.length > 0 ? t('ladder.rating', { rating: ratings.at(-1) }) : '' }}</small>
      </span>
    </button>
    <ProfileDialog v-if="isChoosing" @close="isChoosing = false" />
  </div>
</template>

<style scoped>
.own-portrait {
  display: flex;
  min-width: 0;
}

.button.plain {
  gap: 0.6em;
  padding: 0;
  padding-inline-end: 0.6em;
  text-align: start;
}

.avatar {
  font-size: 1.3em;
}

.words {
  display: grid;
  justify-items: start;
  min-width: 0;
}

bdi {
  max-width: 100%;
  font: 700 1.05em / 1.25 var(--font-display);
}

small {
  min-height: 1.1em;
  color: var(--brass);
  font-size: 0.8em;
}

[data-shape='wide'] .button.plain {
  padding: 0.3em;
  padding-inline-end: 1.2em;
  border-color: var(--line);
  border-radius: 3em;
  background: var(--night);
  box-shadow: 0 0.2em 0.6em var(--shade);
  font-size: 1.35rem;
}

[data-shape='wide'] .avatar {
  font-size: 1.9em;
}
</style>
