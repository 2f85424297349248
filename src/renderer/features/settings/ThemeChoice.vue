<script setup lang="ts">
import { RadioGroupItem, RadioGroupRoot } from 'reka-ui'
import { THEMES } from '@core/library/shared/preferences'
import { BACKS } from '@renderer/cards/art/theme-backs'
import { t } from '@renderer/locales/i18n'
import { usePreferences } from '@renderer/session/preferences'

const preferences = usePreferences()
</script>

<template>
  <RadioGroupRoot class="themes" :model-value="preferences.chosen.theme" :aria-label="t('settings.theme')">
    <RadioGroupItem
      v-for="theme in THEMES"
      :key="theme"
      class="theme"
      :value="theme"
      :data-theme="theme"
      @select="preferences.change({ theme })"
    >
      <span class="sample felt">
        <svg viewBox="-100 -140 200 280" aria-hidden="true">
          <rect x="-100" y="-140" width="200" height="280" rx="16" />
          <path v-for="(layer, index) in BACKS[theme]" :key="index" v-bind="layer" />
        </svg>
      </span>
      <span class="name">{{ t(`settings.themes.${theme}`) }}</span>
    </RadioGroupItem>
  </RadioGroupRoot>
</template>

<style scoped>
.themes {
  display: flex;
  flex-wrap: wrap;
  gap: 0.4rem;
  overflow-wrap: normal;
}

.theme {
  flex: 1 1 4.2rem;
  min-width: min-content;
  overflow: hidden;
  border: 1px solid var(--edge);
  border-radius: 0.7rem;
  background: var(--room-pattern), var(--room-light);
}

.sample {
  display: block;
  margin: 0.35rem;
  padding: 0.4rem 0;
  border: 0.22rem solid var(--rail);
  border-radius: 1.3rem;
}

svg {
  display: block;
  width: 2.3rem;
  height: 3.22rem;
  margin: auto;
  transform: rotate(-6deg);
}

rect {
  fill: var(--ivory);
}

.name {
  display: block;
  padding: 0.2rem 0;
  background: var(--night);
  font-size: 0.85rem;
  font-weight: 700;
}

[data-state='checked'] {
  border-color: var(--ivory);
  box-shadow: 0 0 0 1px var(--ivory);
}

[data-state='checked'] .name {
  background: var(--ivory);
  color: var(--ink);
}
</style>
