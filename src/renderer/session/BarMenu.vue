<script lang="ts">
import type { IconName } from '@renderer/ui/icons'

export interface BarAction {
  icon: IconName
  label: string
  act(): void
}
</script>

<script setup lang="ts">
import { shallowRef } from 'vue'
import { t } from '@renderer/locales/i18n'
import AppDialog from '@renderer/ui/AppDialog.vue'
import AppIcon from '@renderer/ui/AppIcon.vue'
import IconButton from '@renderer/ui/IconButton.vue'

defineProps<{ actions: BarAction[] }>()

const isOpen = shallowRef(false)

function choose(action: BarAction): void {
  isOpen.value = false
  action.act()
}
</script>

<template>
  <IconButton icon="menu" :label="t('bar.label')" aria-haspopup="dialog" @click="isOpen = true" />
  <AppDialog v-if="isOpen" :title="t('bar.label')" @close="isOpen = false">
    <div class="menu">
      <button
        v-for="action in actions"
        :key="action.icon"
        type="button"
        class="button"
        @click="choose(action)"
      >
        <AppIcon :name="action.icon" />{{ action.label }}
      </button>
    </div>
  </AppDialog>
</template>

<style scoped>
.menu {
  display: grid;
  gap: 0.5rem;
}

.menu .button {
  justify-content: flex-start;
  gap: 0.8em;
  border-radius: 0.8rem;
  text-align: start;
}
</style>
