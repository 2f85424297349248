<script setup lang="ts">
import { computed, shallowRef } from 'vue'
import { must } from '@core/base/result'
import { rungsClimbed } from '@core/challenges/shared/results'
import { lineUpAt, type Rung, rungOf, RUNGS } from '@core/challenges/shared/rungs'
import { t } from '@renderer/locales/i18n'
import { useProgress } from '@renderer/session/progress'
import AppDialog from '@renderer/ui/AppDialog.vue'
import LineUpCard from './LineUpCard.vue'
import RatingGraph from './RatingGraph.vue'
import RungList from './RungList.vue'
import { useChallenge, useRatings } from './useChallenge'
import WaitingGame from './WaitingGame.vue'

const progress = useProgress()
const { waiting, play } = useChallenge('ladder')
const ratings = useRatings()
const climbed = computed(() => rungsClimbed(progress.kept.ladder))
const picked = shallowRef<Rung>()
const rung = computed(() => {
  const begun = waiting.value && 'rung' in waiting.value ? rungOf(waiting.value.rung) : undefined
  return begun ?? picked.value ?? RUNGS[climbed.value] ?? must(RUNGS.at(-1))
})
const note = computed(() => (waiting.value ? 'waiting' : climbed.value < RUNGS.length ? 'about' : 'top'))
</script>

<template>
  <AppDialog v-if="progress.isLoaded" :title="t('ladder.title')" wide>
    <div class="columns">
      <div class="stack">
        <LineUpCard
          :heading="t('ladder.rung', { rung: RUNGS.indexOf(rung) + 1, rungs: RUNGS.length })"
          :line-up="lineUpAt(rung)"
        />
        <p class="quiet">{{ t(`ladder.${note}`) }}</p>
        <RatingGraph v-if="ratings.length > 0" :ratings="ratings" />
      </div>
      <RungList
        :model-value="rung"
        :climbed="climbed"
        :is-locked="!!waiting"
        @update:model-value="picked = $event"
      />
    </div>
    <template #actions>
      <WaitingGame v-if="waiting" kind="ladder" />
      <button v-else type="button" class="button primary" @click="play({ rung: rung.character })">
        {{ t('ladder.play', { name: t(`character.names.${rung.character}`) }) }}
      </button>
    </template>
  </AppDialog>
</template>

<style scoped>
.columns {
  display: grid;
  gap: 1rem 2rem;
  grid-template-columns: repeat(auto-fit, minmax(min(100%, 19rem), 1fr));
}
</style>
