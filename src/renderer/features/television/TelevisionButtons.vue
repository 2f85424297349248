<script setup lang="ts">
import { t } from '@renderer/locales/i18n'
import { useTelevision } from '@renderer/session/television'
import AppIcon from '@renderer/ui/AppIcon.vue'

const television = useTelevision()
</script>

<template>
  <div class="row television-buttons">
    <button type="button" class="button" @click="television.open">
      <AppIcon name="television" />{{ t('television.show') }}
    </button>
    <button v-if="television.couldShowRoom" type="button" class="button" @click="television.showsRoom = true">
      {{ t('seating.showRoom') }}
    </button>
  </div>
</template>

<style scoped>
.television-buttons {
  flex-wrap: wrap;
  gap: 0.45rem;
}

.button {
  flex: 1 1 auto;
  padding-inline: 0.7em;
}
</style>
