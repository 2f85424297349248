<script setup lang="ts">
import { computed, shallowRef } from 'vue'
import { lineUpAt, type Rung, RUNGS } from '@core/challenges/shared/rungs'
import { t } from '@renderer/locales/i18n'
import { useLadder, useRatings } from '@renderer/session/challenges'
import { useProgress } from '@renderer/session/progress'
import AppDialog from '@renderer/ui/AppDialog.vue'
import LineUpCard from './LineUpCard.vue'
import RatingGraph from './RatingGraph.vue'
import RungList from './RungList.vue'
import { useChallenge } from './useChallenge'
import WaitingGame from './WaitingGame.vue'

const progress = useProgress()
const { waiting, play } = useChallenge('ladder')
const ratings = useRatings()
const { climbed, next } = useLadder()
const picked = shallowRef<Rung>()
const rung = computed(() => (waiting.value ? next.value : (picked.value ?? next.value)))
const note = computed(() => (waiting.value ? 'waiting' : climbed.value < RUNGS.length ? 'about' : 'top'))
</script>

<template>
  <AppDialog v-if="progress.isLoaded" :title="t('ladder.title')" wide>
    <div class="side-by-side">
      <div class="stack">
        <LineUpCard
          :heading="t('ladder.rung', { rung: RUNGS.indexOf(rung) + 1, rungs: RUNGS.length })"
          :line-up="lineUpAt(rung)"
          :rival="rung.character"
          tells-rules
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
