<script setup lang="ts">
import { shallowRef } from 'vue'
import type { TableView } from '@core/party/shared/view'
import { t } from '@renderer/locales/i18n'
import { onDemand } from '@renderer/ui/on-demand'

const WifiDialog = onDemand(() => import('./WifiDialog.vue'))
const NobodyCanJoin = onDemand(() => import('./NobodyCanJoin.vue'))

defineProps<{ table: TableView }>()

const open = shallowRef<'wifi' | 'help' | null>(null)
</script>

<template>
  <div class="row button-row">
    <button type="button" class="button" @click="open = 'wifi'">{{ t('wifi.title') }}</button>
    <button type="button" class="button" @click="open = 'help'">{{ t('help.title') }}</button>
    <WifiDialog v-if="open === 'wifi'" :table="table" @close="open = null" />
    <NobodyCanJoin v-if="open === 'help'" :table="table" @close="open = null" />
  </div>
</template>
