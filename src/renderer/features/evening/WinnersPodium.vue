<script setup lang="ts">
import { computed } from 'vue'
import type { Expression } from '@core/party/shared/characters'
import type { PlayerInfo } from '@core/party/shared/view'
import { placeName } from '@renderer/session/names'
import PlayerAvatar from '@renderer/session/PlayerAvatar.vue'
import AppIcon from '@renderer/ui/AppIcon.vue'

type Tier = 'first' | 'second' | 'third' | 'fool' | 'floor'

const FACES: Record<Tier, Expression | undefined> = {
  first: 'laughing',
  second: 'happy',
  third: 'happy',
  fool: 'sad',
  floor: undefined,
}

const props = defineProps<{
  label: string
  ranked: PlayerInfo[]
  fool: number | undefined
  foolTitle: string
}>()

const placed = computed(() =>
  props.ranked.map((player, index) => {
    const step: Tier =
      player.id === props.fool ? 'fool' : ((['first', 'second', 'third'] as const)[index] ?? 'floor')
    return { player, step }
  }),
)
const standing = computed(() => placed.value.filter(({ step }) => step !== 'floor').length)
</script>

<template>
  <ol
    class="podium"
    :class="{ crowded: ranked.length > 4 }"
    :style="{ '--steps': standing }"
    :aria-label="label"
  >
    <li v-for="({ player, step }, index) in placed" :key="player.id" :class="step">
      <AppIcon v-if="step === 'first'" name="crown" />
      <PlayerAvatar :player="player" :expression="FACES[step]" :hat="step === 'fool'" />
      <bdi class="name clipped" translate="no">{{ player.name }}</bdi>
      <div class="block">
        <b class="place">{{ placeName(index + 1) }}</b>
        <bdi v-if="step === 'fool'" class="title clipped">{{ foolTitle }}</bdi>
        <slot :player="player" />
      </div>
    </li>
  </ol>
</template>

<style scoped>
.podium {
  display: flex;
  flex-wrap: wrap;
  align-items: flex-end;
  justify-content: center;
}

li {
  display: flex;
  flex-direction: column;
  align-items: center;
  width: calc(100% / var(--steps) - 0.05em);
  max-width: 7.5em;
  padding: 0 0.12em;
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
  margin-top: 0.8em;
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
  display: flex;
  flex-direction: column;
  align-items: center;
  width: 100%;
  padding: 0.25em 0.15em;
  border-top: 0.25em solid var(--edge);
  border-radius: 0.4em 0.4em 0.15em 0.15em;
  background: var(--night);
}

.first .block {
  min-height: 6.8em;
  border-color: var(--brass-light);
  background: linear-gradient(var(--brass), var(--brass-dark)) var(--brass);
  color: var(--ink);
}

.second .block {
  min-height: 5.7em;
}

.third .block {
  min-height: 4.6em;
}

.fool .block {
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
  font: 700 1.05em / 1.1 var(--font-display);
}

@keyframes rise {
  from {
    opacity: 0;
    transform: translateY(2em);
  }
}
</style>
