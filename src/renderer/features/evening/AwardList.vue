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
  gap: 0.4rem;
  grid-template-columns: repeat(auto-fit, minmax(13rem, 1fr));
}

li {
  padding: 0.4rem 0.6rem;
  border-radius: 0.7rem;
  background: var(--glass);
  font-size: 1rem;
  line-height: 1.2;
}

div {
  min-width: 0;
}

.name {
  display: block;
  width: fit-content;
  max-width: 100%;
  font-weight: 750;
}

.deed {
  font-size: 0.85rem;
}
</style>
