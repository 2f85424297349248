<script setup lang="ts">
import { t } from '@renderer/locales/i18n'
import { publicAddress } from '@renderer/session/addresses'
import { isWebGame } from '@renderer/session/platform'
import { applyUpdate } from '@renderer/session/web-update'

const homepage = publicAddress('homepage')
</script>

<template>
  <div v-if="isWebGame" class="web-game-note stack">
    <button v-if="applyUpdate" type="button" class="button" @click="applyUpdate">
      {{ t('web.update') }}
    </button>
    <a v-if="homepage" class="quiet" :href="homepage" target="_blank" rel="noopener">{{
      t('web.whatHosts')
    }}</a>
    <p v-else class="quiet">{{ t('web.whatHosts') }}</p>
  </div>
</template>

<style scoped>
.web-game-note {
  --gap: 0.3rem;

  font-size: 0.9rem;
  text-align: center;
}

a {
  padding-block: 0.8rem;
}
</style>
