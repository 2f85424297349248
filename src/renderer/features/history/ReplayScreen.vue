<script setup lang="ts">
import { computed, provide } from 'vue'
import { IS_REPLAY } from '@renderer/session/characters'
import { standalonePlayers } from '@renderer/session/players'
import { useBack } from '@renderer/ui/back'
import { useShape } from '@renderer/ui/useShape'
import type { PastGame } from './past-game'
import ReplayTable from './ReplayTable.vue'
import ReviewSheet from './ReviewSheet.vue'

const props = defineProps<{ game: PastGame }>()
const emit = defineEmits<{ close: [] }>()

const { shape } = useShape()
const players = computed(() =>
  standalonePlayers(
    props.game.record.players.map((name, seat) => ({ name, level: props.game.levels[seat] ?? null })),
  ),
)
const names = computed(() => players.value.map(({ name }) => name))
const sheet = computed(() => (shape.value === 'wide' ? null : props.game.review))

provide(IS_REPLAY, true)
useBack('screen', () =>
  sheet.value && !props.game.isReviewInFront ? props.game.bringReview() : emit('close'),
)
</script>

<template>
  <ReviewSheet
    v-if="sheet && game.isReviewInFront"
    :game="game"
    :review="sheet"
    :names="names"
    @to-table="game.bringTable"
    @close="emit('close')"
  />
  <ReplayTable v-else :game="game" :players="players" :names="names" @close="emit('close')" />
</template>
