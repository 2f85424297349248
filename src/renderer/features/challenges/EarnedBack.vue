<script setup lang="ts">
import { computed } from 'vue'
import type { Character } from '@core/party/shared/characters'
import { backOf } from '@renderer/cards/art/rival-backs'
import CardBack from '@renderer/cards/CardBack.vue'
import { t } from '@renderer/locales/i18n'
import { usePreferences } from '@renderer/session/preferences'

const props = defineProps<{ character: Character }>()

const preferences = usePreferences()
const isInUse = computed(() => preferences.chosen.cardBack === props.character)
</script>

<template>
  <div class="earned">
    <CardBack :layers="backOf(character)" />
    <p>{{ t('backs.earned') }}</p>
    <button
      type="button"
      class="button"
      :aria-disabled="isInUse"
      @click="preferences.change({ cardBack: character })"
    >
      {{ t(isInUse ? 'backs.inUse' : 'backs.use') }}
    </button>
  </div>
</template>

<style scoped>
.earned {
  display: grid;
  align-items: center;
  gap: 0.3em 0.9em;
  min-width: 0;
  font-weight: 650;
  line-height: 1.15;
  grid-template-columns: auto minmax(0, 8em);
  justify-items: flex-start;
}

.card-back {
  width: 4.6em;
  height: 6.44em;
  transform: rotate(-5deg);
  animation: dealt 0.6s 1.3s var(--ease) backwards;
  grid-row: span 2;
}

.button {
  padding: 0 0.9em;
}

[data-shape='wide'] .earned {
  text-align: center;
  grid-template-columns: minmax(0, 8em);
  justify-items: center;
}

[data-shape='wide'] .card-back {
  width: 6em;
  height: 8.4em;
  margin-bottom: 0.4em;
}

@keyframes dealt {
  from {
    opacity: 0;
    transform: rotate(25deg) scale(1.8);
  }
}
</style>
