<script setup lang="ts">
import { FrontPage } from '@renderer/features/home'
import { t } from '@renderer/locales/i18n'

const takeBack = (): void => location.reload()
</script>

<template>
  <FrontPage>
    <div class="panel stack">
      <p role="alert">{{ t('web.otherTab') }}</p>
      <button type="button" class="button primary" @click="takeBack">{{ t('link.playHere') }}</button>
    </div>
  </FrontPage>
</template>
