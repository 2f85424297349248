<script setup lang="ts">
import { computed, shallowRef } from 'vue'
import type { Character } from '@core/party/shared/characters'
import { CharacterDialog } from '@renderer/features/lobby'
import { t } from '@renderer/locales/i18n'
import PlayerAvatar from '@renderer/session/PlayerAvatar.vue'
import { usePreferences } from '@renderer/session/preferences'

const SAMPLES: Character[] = ['puffin', 'badger', 'fox']

defineProps<{ name: string }>()

const preferences = usePreferences()
const isChoosing = shallowRef(false)
const chosen = computed(() => preferences.chosen.character)
</script>

<template>
  <button type="button" class="button plain" @click="isChoosing = true">
    <span class="faces">
      <PlayerAvatar
        v-for="character in chosen ? [chosen] : SAMPLES"
        :key="character"
        :player="{ id: 0, name: '', level: null, character }"
        :hat="false"
      />
    </span>
    {{ t(chosen ? 'character.change' : 'character.choose') }}
  </button>
  <CharacterDialog v-if="isChoosing" :name="name" @close="isChoosing = false" />
</template>

<style scoped>
.button {
  margin-block: -0.2rem;
  padding: 0;
}

.faces {
  display: flex;
  margin-inline-end: 0.2rem;
  font-size: 1.15rem;
}

.avatar + .avatar {
  margin-inline-start: -0.2em;
}
</style>
