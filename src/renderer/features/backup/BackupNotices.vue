<script setup lang="ts">
import { standby } from '@renderer/session/platform'
import { useBackupNews } from './backup-status'
import MovedDialog from './MovedDialog.vue'
import StandbyCards from './StandbyCards.vue'
import { useFollowTable } from './useFollowTable'

const news = useBackupNews()

useFollowTable()
</script>

<template>
  <p v-if="news" class="backup-news" role="alert">{{ news }}</p>
  <template v-if="standby"><StandbyCards :standby="standby" /><MovedDialog :standby="standby" /></template>
</template>

<style scoped>
.backup-news {
  padding: 0.5rem 1.1rem;
  border: 1px solid var(--brass);
  border-radius: 1.2rem;
  background: var(--night);
  box-shadow: 0 0.3rem 1rem var(--shade);
  font-weight: 700;
  text-align: center;
  overflow-wrap: anywhere;
}
</style>
