<script setup lang="ts">
import { computed } from 'vue'
import type { TableView } from '@core/party/shared/view'
import { t } from '@renderer/locales/i18n'
import { useDialogs } from '@renderer/session/dialogs'
import AppIcon from '@renderer/ui/AppIcon.vue'
import { progressInWords } from './progress'

const props = defineProps<{ table: TableView }>()

const dialogs = useDialogs()
const progress = computed(() => progressInWords(props.table.evening, props.table.settings.goal))
</script>

<template>
  <button v-if="progress" type="button" class="button" @click="dialogs.show('evening')">
    <AppIcon name="crown" />{{ t('evening.button', { progress }) }}
  </button>
</template>

<style scoped>
.button {
  white-space: normal;
}
</style>
