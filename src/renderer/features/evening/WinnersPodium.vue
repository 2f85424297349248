<script setup lang="ts">
import { computed } from 'vue'
import type { Expression } from '@core/party/shared/characters'
import type { PlayerInfo } from '@core/party/shared/view'
import { placeName } from '@renderer/session/names'
import PlayerAvatar from '@renderer/session/PlayerAvatar.vue'
import AppIcon from '@renderer/ui/AppIcon.vue'

const TIERS = ['first', 'second', 'third', 'fourth'] as const
/** More plinths than this would leave no room for names on a phone. */
const MOST_PLINTHS = 5

type Tier = (typeof TIERS)[number] | 'fool' | 'floor'

const FACES: Partial<Record<Tier, Expression>> = {
  first: 'laughing',
  second: 'happy',
  third: 'happy',
  fool: 'sad',
}

const props = defineProps<{
  label: string
  ranked: PlayerInfo[]
  fool: number | undefined
  foolTitle: string
  /** Leaves out everyone between third place and the loser. */
  topThree?: boolean
  /** How many of the top places are still a secret. */
  veiled?: number
}>()

const placed = computed(() => {
  const tiers = TIERS.slice(0, props.topThree || props.ranked.length > MOST_PLINTHS ? 3 : 4)
  return props.ranked
    .map((player, index) => {
      const step: Tier = player.id === props.fool ? 'fool' : (tiers[index] ?? 'floor')
      return { player, step, place: index + 1, isVeiled: step !== 'fool' && index < (props.veiled ?? 0) }
    })
    .filter(({ step }) => step !== 'floor' || !props.topThree)
})
const standing = computed(() => placed.value.filter(({ step }) => step !== 'floor').length)
</script>

<template>
  <ol
    class="podium"
    :class="{ crowded: placed.length > 4 }"
    :style="{ '--steps': standing }"
    :aria-label="label"
  >
    <li v-for="{ player, step, place, isVeiled } in placed" :key="player.id" :class="step">
      <div class="stand">
        <div v-if="!isVeiled" class="figure">
          <AppIcon v-if="step === 'first'" name="crown" />
          <PlayerAvatar :player="player" :expression="FACES[step]" :hat="step === 'fool'" />
          <bdi class="name clipped" translate="no">{{ player.name }}</bdi>
        </div>
        <div class="block">
          <b class="place">{{ placeName(place) }}</b>
          <bdi v-if="step === 'fool'" class="title clipped">{{ foolTitle }}</bdi>
        </div>
      </div>
      <slot v-if="!isVeiled" :player="player" />
    </li>
  </ol>
</template>

<style scoped>
.podium {
  display: flex;
  flex-wrap: wrap;
  align-items: flex-start;
  justify-content: center;
}

li,
.stand,
.figure,
.block {
  display: flex;
  flex-direction: column;
  align-items: center;
  width: 100%;
}

li {
  width: calc(100% / var(--steps) - 0.05em);
  max-width: 7.5em;
  padding: 0 0.12em;
}

/* All are as tall as the winner's, so the plinths share a floor, whatever is said below them. */
:not(.floor) > .stand {
  justify-content: flex-end;
  height: 13.1em;
  margin-bottom: 0.15em;
}

.figure {
  animation: rise 0.6s var(--ease) both;
}

.second {
  order: -1;
}

.fool {
  order: 1;
}

.floor {
  width: 16.6%;
  min-width: 3.4em;
  margin-top: 0.6em;
  order: 2;
}

/* The widths above fill the first line only if it is kept from taking more. */
.crowded > :not(.floor) {
  max-width: none;
}

.icon {
  margin-bottom: -0.2em;
  color: var(--brass);
  fill: var(--brass);
  font-size: 1.8em;
}

.avatar {
  font-size: 1.7em;
}

.first .avatar {
  font-size: 2.3em;
}

.fool .avatar {
  font-size: 2em;
}

.floor .avatar {
  font-size: 0.9em;
}

.name {
  max-width: 100%;
  margin: 0.15em 0;
  font-weight: 750;
}

[data-shape='tall'] .crowded > :not(.floor) .name {
  font-size: 0.9em;
}

.floor .name,
.floor .place {
  font-size: 0.75em;
}

.block {
  flex: none;
  justify-content: center;
  padding: 0 0.15em;
  border-top: 0.25em solid var(--edge);
  border-radius: 0.4em 0.4em 0.15em 0.15em;
  background: linear-gradient(var(--wash), var(--wash)) var(--night);
}

.first .block {
  height: 4.8em;
  border-color: var(--brass-light);
  background: linear-gradient(var(--brass), var(--brass-dark)) var(--brass);
  color: var(--ink);
}

.second .block {
  height: 4.1em;
}

.third .block {
  height: 3.5em;
}

.fourth .block {
  height: 2.95em;
}

.fool .block {
  height: 2.4em;
  border-color: var(--ember);
  background: var(--claret);
}

.floor .block {
  padding: 0;
  border: 0;
  background: none;
}

.place {
  font: 700 1.25em / 1.15 var(--font-display);
}

.first .place {
  font-size: 2em;
}

.fool .place {
  font-size: 0.7em;
}

.title {
  max-width: 100%;
  font: 700 0.95em / 1.2 var(--font-display);
}

@keyframes rise {
  from {
    opacity: 0;
    transform: translateY(1em);
  }
}
</style>
