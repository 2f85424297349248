<script setup lang="ts">
import { t } from '@renderer/locales/i18n'
import IconButton from '@renderer/ui/IconButton.vue'
import { useNavigation } from './navigation'
import { playerStore } from './platform'

const navigation = useNavigation()
</script>

<template>
  <IconButton
    v-if="playerStore.archive"
    icon="history"
    :label="t('history.title')"
    @click="navigation.page = 'history'"
  />
</template>
