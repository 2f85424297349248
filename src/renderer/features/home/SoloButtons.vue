<script setup lang="ts">
import { computed } from 'vue'
import { rulesName } from '@renderer/features/house-rules'
import { nouns, t } from '@renderer/locales/i18n'
import { labels, listed } from '@renderer/locales/prose'
import { levelName } from '@renderer/session/names'
import { useOwnTables } from '@renderer/session/own-tables'
import AppIcon from '@renderer/ui/AppIcon.vue'

const ownTables = useOwnTables()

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
  <div>
    <button type="button" class="button large primary" @click="ownTables.playSolo">
      <AppIcon name="cards" />{{ t('home.playSolo') }}
    </button>
    <div class="solo-note row">
      <p class="quiet">{{ soloNote }}</p>
      <button
        type="button"
        class="button plain change"
        :aria-label="t('home.changeLabel')"
        @click="ownTables.openOwn('solo')"
      >
        {{ t('home.change') }}
      </button>
    </div>
  </div>
</template>

<style scoped>
.primary {
  width: 100%;
}

.solo-note {
  justify-content: center;
  gap: 0;
  margin-bottom: -0.4rem;
  font-size: 0.9rem;
  line-height: 1.15;
}

.change {
  flex: none;
  padding: 0 0.6em;
  color: var(--brass);
}

[data-shape='wide'] .primary {
  min-height: 4.4rem;
  font-size: 1.7rem;
}

[data-shape='flat'] .primary {
  min-height: max(44px, 3rem);
}
</style>
