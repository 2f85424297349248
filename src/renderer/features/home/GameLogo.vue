<script setup lang="ts">
import PlayingCard from '@renderer/cards/PlayingCard.vue'
import { t } from '@renderer/locales/i18n'

defineProps<{ nameOnly?: boolean }>()
</script>

<template>
  <div class="logo">
    <div v-if="!nameOnly" class="fan">
      <span><PlayingCard /></span>
      <span><PlayingCard card="TH" :badges="['burn']" /></span>
      <span><PlayingCard card="2S" :badges="['reset']" /></span>
      <span><PlayingCard card="QD" /></span>
    </div>
    <h1>{{ t('app.tens') }} <span class="and">&amp;</span> {{ t('app.twos') }}</h1>
  </div>
</template>

<style scoped>
.logo {
  text-align: center;
}

.fan {
  position: relative;
  width: 2.1em;
  height: 3.5em;
  margin: 0 auto;
}

.fan span {
  position: absolute;
  border-radius: var(--card-radius);
  box-shadow: 0 0.04em 0.2em var(--shade);
  inset: 0 0 auto;
  transform-origin: 50% 190%;
  animation: spread 0.6s var(--ease);
}

.fan > :nth-child(1) {
  rotate: -24deg;
}

.fan > :nth-child(2) {
  rotate: -8deg;
}

.fan > :nth-child(3) {
  rotate: 8deg;
}

.fan > :nth-child(4) {
  rotate: 24deg;
}

h1 {
  font-size: 1em;
  letter-spacing: -0.015em;
  text-shadow: 0 0.04em 0 var(--shade);
  white-space: nowrap;
}

.and {
  color: var(--brass);
}

@keyframes spread {
  from {
    rotate: 0deg;
  }
}
</style>
