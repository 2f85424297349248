<script setup lang="ts">
import { computed } from 'vue'
import { backsEarned, isWon } from '@core/challenges/shared/results'
import { rungOf } from '@core/challenges/shared/rungs'
import type { PlayerInfo } from '@core/party/shared/view'
import { t } from '@renderer/locales/i18n'
import { useToday } from '@renderer/session/challenges'
import { characterOf } from '@renderer/session/characters'
import { useProgress } from '@renderer/session/progress'
import DailyWeek from './DailyWeek.vue'
import EarnedBack from './EarnedBack.vue'
import RivalLine from './RivalLine.vue'
import RungClimb from './RungClimb.vue'
import { useResultAt } from './useChallenge'

/** What a set game has done for its `player`, in the place of an evening's standings. */
const props = defineProps<{ tableId: string; player: PlayerInfo; winner: PlayerInfo }>()

const progress = useProgress()
const { now, streak } = useToday()
const { daily, ladder } = useResultAt(() => props.tableId)
const rung = computed(() => ladder.value && rungOf(ladder.value.rung))
const newBack = computed(() => {
  const before = backsEarned(progress.kept.ladder.filter((result) => result !== ladder.value))
  return backsEarned(progress.kept.ladder).findLast((back) => !before.includes(back))
})
</script>

<template>
  <div v-if="daily" class="week panel stack">
    <h3>{{ t('home.streak', streak.current) }}</h3>
    <DailyWeek :today="now" />
  </div>
  <div v-else-if="ladder && rung" class="rung">
    <RivalLine
      :character="rung.character"
      :says="isWon(ladder) ? 'beaten' : characterOf(winner) === rung.character ? 'unbeaten' : 'neither'"
    />
    <div class="row gains">
      <RungClimb :rung="rung" :player="player" :has-won="isWon(ladder)" />
      <EarnedBack v-if="newBack" :character="newBack" />
    </div>
  </div>
</template>

<style scoped>
.week {
  --gap: 0.5rem;

  max-width: 24rem;
  margin: auto;
  text-align: center;
}

.rung {
  display: grid;
  gap: 0.6em;
  font-size: 0.85rem;
}

.gains {
  justify-content: space-evenly;
}

[data-shape='wide'] .rung,
[data-shape='wide'] .week {
  position: relative;
  top: 50%;
  transform: translateY(-50%);
}

[data-shape='wide'] .rung {
  gap: 1.4em;
  font-size: 1.3rem;
}
</style>
