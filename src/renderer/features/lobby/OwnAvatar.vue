<script setup lang="ts">
import { shallowRef } from 'vue'
import type { PlayerInfo } from '@core/party/shared/view'
import { t } from '@renderer/locales/i18n'
import PlayerAvatar from '@renderer/session/PlayerAvatar.vue'
import AppIcon from '@renderer/ui/AppIcon.vue'
import CharacterDialog from './CharacterDialog.vue'

defineProps<{ player: PlayerInfo }>()

const isChoosing = shallowRef(false)
</script>

<template>
  <div class="own-avatar">
    <button
      type="button"
      class="button round plain"
      :aria-label="t('character.change')"
      :title="t('character.change')"
      @click="isChoosing = true"
    >
      <PlayerAvatar :player="player" />
      <AppIcon name="down" />
    </button>
    <CharacterDialog v-if="isChoosing" :name="player.name" @close="isChoosing = false" />
  </div>
</template>

<style scoped>
.button {
  position: relative;
  display: flex;
}

.icon {
  position: absolute;
  right: -0.1rem;
  bottom: 0;
  border-radius: 50%;
  background: var(--brass);
  color: var(--ink);
  font-size: 0.68rem;
  stroke-width: 3;
}
</style>
