import type { Evening, Goal } from '@core/party/shared/evening'
import { t } from '@renderer/locales/i18n'

export function progressInWords({ games, isOver }: Evening, goal: Goal | null | undefined): string {
  if (isOver) return t('evening.progress.over')
  if (!goal) return t('evening.progress.endless', games)
  // A goal that was lowered during a game is met when that game ends.
  return 'games' in goal
    ? t('evening.progress.games', { games: Math.max(goal.games, games + 1), played: games })
    : t('evening.progress.points', goal)
}
