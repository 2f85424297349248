<script setup lang="ts">
import type { PlayerInfo } from '@core/party/shared/view'
import { t } from '@renderer/locales/i18n'
import PlayerAvatar from '@renderer/session/PlayerAvatar.vue'

/** Without `chosen`, each face is a plain button. */
defineProps<{ players: PlayerInfo[]; chosen?: number | null }>()
defineEmits<{ choose: [player: number] }>()
</script>

<template>
  <div class="faces" role="group" :aria-label="t('predicting.who')">
    <button
      v-for="player in players"
      :key="player.id"
      type="button"
      :aria-pressed="chosen === undefined ? undefined : chosen === player.id"
      @click="$emit('choose', player.id)"
    >
      <PlayerAvatar
        :player="player"
        :hat="chosen === player.id"
        :data-player="undefined"
        aria-hidden="true"
      />
      <bdi class="clipped" translate="no">{{ player.name }}</bdi>
    </button>
  </div>
</template>

<style scoped>
.faces {
  display: flex;
  justify-content: center;
  gap: 0.2em;
  min-width: 0;
}

button {
  display: flex;
  flex: 0 1 3.6em;
  flex-direction: column;
  align-items: center;
  min-width: var(--touch);
  min-height: var(--touch);
  padding: 0.25em 0.1em 0.1em;
  border: 1px solid var(--edge);
  border-radius: 0.7em;
  background: var(--glass);
}

button[aria-pressed='true'] {
  background: var(--brass);
  color: var(--ink);
}

bdi {
  max-width: 100%;
  margin-top: 0.2em;
  font-size: 0.72em;
  font-weight: 700;
}
</style>
