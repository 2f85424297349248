<script setup lang="ts">
import { computed } from 'vue'
import type { Evening, Goal } from '@core/party/shared/evening'
import type { TableView } from '@core/party/shared/view'
import { t } from '@renderer/locales/i18n'
import { useDialogs } from '@renderer/session/dialogs'
import AppIcon from '@renderer/ui/AppIcon.vue'

const props = defineProps<{ table: TableView }>()

const dialogs = useDialogs()
const progress = computed(() => progressInWords(props.table.evening, props.table.settings.goal))

function progressInWords({ games, isOver }: Evening, goal: Goal | null | undefined): string {
  if (isOver) return t('evening.progress.over')
  if (!goal) return t('evening.progress.endless', games)
  // A goal that was lowered during a game is met when that game ends.
  return 'games' in goal
    ? t('evening.progress.games', { games: Math.max(goal.games, games + 1), played: games })
    : t('evening.progress.points', goal)
}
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
