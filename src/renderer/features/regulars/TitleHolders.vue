<script setup lang="ts">
import { computed } from 'vue'
import type { BookSummary } from '@core/party/shared/regulars'
import { t } from '@renderer/locales/i18n'
import { portrayed } from '@renderer/session/names'
import PlayerAvatar from '@renderer/session/PlayerAvatar.vue'
import AppIcon from '@renderer/ui/AppIcon.vue'

const props = defineProps<{ summary: BookSummary }>()

const holders = computed(() =>
  (['champion', 'loser'] as const).flatMap((title) => {
    const holder = props.summary[title]
    return holder ? { title, player: portrayed(holder), run: holder.run } : []
  }),
)
</script>

<template>
  <ul v-if="holders.length > 0" class="holders">
    <li v-for="{ title, player, run } in holders" :key="title" class="row">
      <span class="face" aria-hidden="true">
        <PlayerAvatar
          :player="player"
          :expression="title === 'champion' ? 'smug' : 'sad'"
          :hat="title === 'loser'"
        />
        <AppIcon v-if="title === 'champion'" name="crown" />
      </span>
      <div>
        <p class="title quiet">{{ t(`regulars.reigning.${title}`) }}</p>
        <bdi class="name clipped at-start" translate="no">{{ player.name }}</bdi>
        <p v-if="run > 1" class="title quiet">{{ t('regulars.running', run) }}</p>
      </div>
    </li>
  </ul>
</template>

<style scoped>
.holders {
  display: grid;
  flex: none;
  gap: 0.5em;
  grid-template-columns: repeat(auto-fit, minmax(8.5em, 1fr));
}

li {
  gap: 0.5em;
  line-height: 1.15;
}

div {
  min-width: 0;
}

.face {
  position: relative;
  flex: none;
  margin-top: 0.7em;
  font-size: 1.1em;
}

.icon {
  position: absolute;
  top: -0.85em;
  left: 0.35em;
  width: 1.3em;
  height: 1.3em;
  color: var(--brass-dark);
  fill: var(--brass);
}

.title {
  font-size: 0.75em;
}

.name {
  display: block;
  width: fit-content;
  max-width: 100%;
  font-weight: 750;
  line-height: 1.35;
}
</style>
