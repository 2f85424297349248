<script setup lang="ts">
import type { PlayerInfo } from '@core/party/shared/view'
import { t } from '@renderer/locales/i18n'
import AppDialog from '@renderer/ui/AppDialog.vue'

defineProps<{ people: PlayerInfo[] }>()
defineEmits<{ answer: [player: number | null] }>()
</script>

<template>
  <AppDialog :title="t('pass.whoCutsIn')" @close="$emit('answer', null)">
    <p>{{ t('pass.cutInNote') }}</p>
    <button
      v-for="{ id, name } in people"
      :key="id"
      type="button"
      class="button"
      @click="$emit('answer', id)"
    >
      <span class="clipped">{{ t('pass.lift', { name }) }}</span>
    </button>
  </AppDialog>
</template>
