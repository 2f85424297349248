<script setup lang="ts">
import { t } from '@renderer/locales/i18n'
import PlayerAvatar from '@renderer/session/PlayerAvatar.vue'
import type { AwardInWords } from './award-words'

defineProps<{ awards: AwardInWords[] }>()
</script>

<template>
  <ul :aria-label="t('evening.awards')">
    <li v-for="{ title, deed, winner } in awards" :key="title" class="row">
      <PlayerAvatar :player="winner" :hat="false" />
      <div>
        <p class="eyebrow">{{ title }}</p>
        <bdi class="name clipped at-start" translate="no">{{ winner.name }}</bdi>
        <p class="deed quiet">{{ deed }}</p>
      </div>
    </li>
  </ul>
</template>

<style scoped>
ul {
  display: grid;
  gap: 0.4em;
  grid-template-columns: repeat(auto-fit, minmax(13em, 1fr));
}

li {
  padding: 0.4em 0.6em;
  border-radius: 0.7em;
  background: var(--glass);
  line-height: 1.2;
}

div {
  min-width: 0;
}

.eyebrow {
  font-size: 0.8em;
}

.name {
  display: block;
  width: fit-content;
  max-width: 100%;
  font-weight: 750;
}

.deed {
  font-size: 0.85em;
}
</style>
