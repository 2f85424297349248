<script setup lang="ts">
import { botFor, type LineUp, rulesOf } from '@core/challenges/shared/rungs'
import { rulesName } from '@renderer/features/house-rules'
import { t } from '@renderer/locales/i18n'
import { levelName } from '@renderer/session/names'
import CharacterPortrait from './CharacterPortrait.vue'

defineProps<{ heading: string; lineUp: LineUp }>()
</script>

<template>
  <section class="line-up panel stack">
    <div>
      <h3 class="eyebrow">{{ heading }}</h3>
      <p class="rules">{{ rulesName(rulesOf(lineUp)) }}</p>
    </div>
    <ul :aria-label="t('challenge.opponents')">
      <li v-for="character in lineUp.against" :key="character">
        <CharacterPortrait :character="character" />
        <b>{{ t(`character.names.${character}`) }}</b>
        <small class="quiet">{{ levelName(botFor(character).level) }}</small>
      </li>
    </ul>
    <slot />
  </section>
</template>

<style scoped>
.line-up {
  --gap: 0.6rem;

  padding: 0.9rem;
  text-align: center;
}

.rules {
  font: 700 1.3rem var(--font-display);
}

ul {
  display: flex;
  justify-content: center;
}

li {
  display: grid;
  flex: 0 1 5rem;
  justify-items: center;
  font-size: 0.9rem;
  line-height: 1.2;
}

.avatar {
  margin-block-end: 0.3rem;
  font-size: 1.45rem;
}
</style>
