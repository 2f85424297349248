<script setup lang="ts">
import { computed } from 'vue'
import type { Sitter } from '@shared/table'
import type { GameView } from '@shared/view'
import { t } from '../../i18n'
import { placeOf } from '../../table/standing'
import { placeName } from '../../words/names'
import PlayerAvatar from '../ui/PlayerAvatar.vue'

const props = defineProps<{ view: GameView; seat: number; sitter: Sitter; open: boolean }>()

const place = computed(() => placeOf(props.view, props.seat))
const hand = computed(() => props.view.seats[props.seat]?.hand ?? 0)
</script>

<template>
  <button type="button" class="chip" :class="{ 'in-turn': view.turn === seat }" :aria-pressed="open">
    <PlayerAvatar :sitter="sitter" :data-spot="open ? undefined : `hand-${seat} table-${seat}`" />
    <bdi class="name clipped">{{ sitter.name }}</bdi>
    <span class="count" :class="{ out: place }" aria-hidden="true">{{
      place ? placeName(place) : hand
    }}</span>
    <span class="visually-hidden">{{ place ? placeName(place) : t('seat.hand', hand) }}</span>
  </button>
</template>

<style scoped>
.chip {
  position: relative;
  display: flex;
  flex-direction: column;
  align-items: center;
  justify-content: center;
  gap: 0.1rem;
  min-width: 0;
  min-height: max(44px, 3.3rem);
  border-radius: 0.6rem;
}

.chip[aria-pressed='true'] {
  background: var(--glass);
}

.chip.in-turn {
  background: var(--brass);
  color: var(--ink);
}

.avatar {
  font-size: 0.9rem;
}

.name {
  max-width: 94%;
  font-size: 0.66rem;
  font-weight: 700;
}

.count {
  position: absolute;
  top: calc(50% - 1.55rem);
  right: calc(50% - 1.25rem);
  min-width: 1.1rem;
  padding: 0 0.15rem;
  border: 1px solid var(--brass);
  border-radius: 0.3rem;
  background: var(--claret);
  color: var(--ivory);
  font-size: 0.7rem;
  font-weight: 800;
}

.count.out {
  background: var(--brass);
  color: var(--ink);
  font-size: 0.62rem;
}
</style>
