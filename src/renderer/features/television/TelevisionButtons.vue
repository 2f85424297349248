<script setup lang="ts">
import { t } from '@renderer/locales/i18n'
import { useTelevision } from '@renderer/session/television'
import AppIcon from '@renderer/ui/AppIcon.vue'

const television = useTelevision()
</script>

<template>
  <div class="row button-row">
    <button type="button" class="button" @click="television.open">
      <AppIcon name="television" />{{ t('television.show') }}
    </button>
    <button v-if="television.couldShowRoom" type="button" class="button" @click="television.showsRoom = true">
      {{ t('seating.showRoom') }}
    </button>
  </div>
</template>
