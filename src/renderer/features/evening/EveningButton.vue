<script setup lang="ts">
import { computed } from 'vue'
import type { Evening, Goal } from '@core/party/shared/evening'
import type { TableView } from '@core/party/shared/view'
import { t } from '@renderer/locales/i18n'
import { useDialogs } from '@renderer/session/dialogs'
import { playsRounds } from '@renderer/session/players'
import AppIcon from '@renderer/ui/AppIcon.vue'

const props = defineProps<{ table: TableView }>()

const dialogs = useDialogs()
const progress = computed(() => progressInWords(props.table.evening, props.table.settings.goal))

function progressInWords({ games, isOver, finals }: Evening, goal: Goal | null | undefined): string {
  if (isOver) return t('evening.progress.over')
  if (finals) return t('evening.progress.finals')
  const unit = playsRounds(props.table) ? 'rounds' : 'games'
  if (!goal) return t(`evening.progress.${unit === 'rounds' && games > 0 ? 'roundsSoFar' : 'endless'}`, games)
  // A goal that was lowered during a game is met when that game ends.
  return 'games' in goal
    ? t(`evening.progress.${unit}`, { games: Math.max(goal.games, games + 1), played: games })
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
