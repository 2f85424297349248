<script setup lang="ts">
import { t } from '@renderer/locales/i18n'
import AppDialog from '@renderer/ui/AppDialog.vue'

const STEPS = ['sameNetwork', 'device.computer', 'guestWifi', 'vpn', 'askHost', 'hotspot'] as const
</script>

<template>
  <AppDialog :title="t('join.help')" wide>
    <section v-for="step in STEPS" :key="step">
      <h3 class="eyebrow">{{ t(`help.${step}.title`) }}</h3>
      <p>{{ t(`help.${step}.body`) }}</p>
    </section>
  </AppDialog>
</template>
