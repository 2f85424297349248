<script setup lang="ts">
import { hasCompany } from '@core/party/shared/policy'
import type { TableView } from '@core/party/shared/view'
import { t } from '@renderer/locales/i18n'
import { useDialogs } from '@renderer/session/dialogs'
import { useVisit } from '@renderer/session/visit'
import AppIcon from '@renderer/ui/AppIcon.vue'

defineProps<{ table: TableView }>()

const visit = useVisit()
const dialogs = useDialogs()
</script>

<template>
  <button
    v-if="visit.regulars || (hasCompany(table) && table.evening.games > 0)"
    type="button"
    class="button"
    @click="dialogs.show('regulars')"
  >
    <AppIcon name="book" />{{ t('regulars.title') }}
  </button>
</template>
