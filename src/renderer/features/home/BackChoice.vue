<script setup lang="ts">
import { RadioGroupItem, RadioGroupRoot } from 'reka-ui'
import { computed } from 'vue'
import { backsEarned } from '@core/challenges/shared/results'
import { RUNGS } from '@core/challenges/shared/rungs'
import { backOf } from '@renderer/cards/art/rival-backs'
import { BACKS } from '@renderer/cards/art/theme-backs'
import CardBack from '@renderer/cards/CardBack.vue'
import { t } from '@renderer/locales/i18n'
import { usePreferences } from '@renderer/session/preferences'
import { useProgress } from '@renderer/session/progress'

const OF_THEME = 'theme'

const preferences = usePreferences()
const progress = useProgress()
const backs = computed(() => {
  const { theme, cardBack } = preferences.chosen
  // The one in use is kept even if the results that earned it have been lost.
  const owned = [...backsEarned(progress.kept.ladder), cardBack]
  return [
    { character: null, layers: BACKS[theme], label: t('backs.ofTheme'), isLocked: false },
    ...RUNGS.map(({ character }) => {
      const name = t(`character.names.${character}`)
      const isLocked = !owned.includes(character)
      return {
        character,
        layers: backOf(character),
        label: isLocked ? t('backs.locked', { name }) : name,
        isLocked,
      }
    }),
  ]
})
</script>

<template>
  <section class="stack">
    <h3>{{ t('backs.title') }}</h3>
    <p class="quiet">{{ t('backs.about') }}</p>
    <RadioGroupRoot
      class="backs"
      :model-value="preferences.chosen.cardBack ?? OF_THEME"
      :aria-label="t('backs.title')"
    >
      <RadioGroupItem
        v-for="({ character, layers, label, isLocked }, rung) in backs"
        :key="character ?? OF_THEME"
        class="back"
        :value="character ?? OF_THEME"
        :disabled="isLocked"
        :aria-label="label"
        :title="label"
        @select="preferences.change({ cardBack: character })"
      >
        <CardBack :layers="layers" />
        <b v-if="isLocked" aria-hidden="true">{{ rung }}</b>
      </RadioGroupItem>
    </RadioGroupRoot>
  </section>
</template>

<style scoped>
section {
  --gap: 0.4rem;
}

p {
  font-size: 0.9rem;
}

.backs {
  display: grid;
  grid-template-columns: repeat(5, 1fr);
}

.backs > :deep(.back) {
  position: relative;
  display: grid;
  padding: 0.35rem;
  border-radius: 0.6rem;
  place-items: center;
}

.backs > :deep([data-state='checked']) {
  background: var(--brass);
}

.backs > :deep(:disabled) {
  cursor: default;
}

.card-back {
  width: 100%;
}

:disabled .card-back {
  filter: grayscale(1);
  opacity: 0.22;
}

b {
  position: absolute;
  font: 700 1.4rem var(--font-display);
}
</style>
