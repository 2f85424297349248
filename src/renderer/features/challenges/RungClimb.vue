<script setup lang="ts">
import { computed } from 'vue'
import { type Rung, RUNGS } from '@core/challenges/shared/rungs'
import type { PlayerInfo } from '@core/party/shared/view'
import CharacterArt from '@renderer/cards/CharacterArt.vue'
import { t } from '@renderer/locales/i18n'
import PlayerAvatar from '@renderer/session/PlayerAvatar.vue'
import AppIcon from '@renderer/ui/AppIcon.vue'

const props = defineProps<{ rung: Rung; player: PlayerInfo; hasWon: boolean }>()

const number = computed(() => RUNGS.indexOf(props.rung) + 1)
const above = computed(() => RUNGS[number.value])
const name = computed(() => t(`character.names.${props.rung.character}`))
</script>

<template>
  <div
    class="climb"
    :class="{ won: hasWon }"
    role="img"
    :aria-label="t(hasWon ? 'ladder.climbs' : 'ladder.holds', { name })"
  >
    <div class="step row">
      <b>{{ above ? number + 1 : '' }}</b>
      <CharacterArt v-if="above" class="face" :character="above.character" />
      <AppIcon v-else name="crown" />
    </div>
    <div class="step row">
      <b>{{ number }}</b>
      <CharacterArt class="face" :character="rung.character" :expression="hasWon ? 'sad' : 'happy'" />
    </div>
    <div class="rails" />
    <PlayerAvatar :player="player" :expression="hasWon ? 'laughing' : 'sad'" :hat="false" />
  </div>
</template>

<style scoped>
.climb {
  --step: 3.2em;
  --rails: 3.9em;

  position: relative;
  flex: none;
  padding-block: 0.2em 0.9em;
}

[data-shape='wide'] .climb {
  --step: 4.6em;

  font-size: 1.2em;
}

.step {
  align-items: flex-end;
  gap: calc(var(--rails) + 0.8em);
  height: var(--step);
  padding-bottom: 0.35em;
}

b {
  width: 1.2em;
  color: var(--mist);
  font-family: var(--font-display);
  text-align: end;
}

.face,
.icon {
  width: 2.2em;
  height: 2.2em;
  border-radius: 50%;
  color: var(--brass);
}

.rails {
  position: absolute;
  width: var(--rails);
  border: solid var(--brass-dark);
  border-width: 0 0.3em;
  background: linear-gradient(transparent calc(100% - 0.3em), var(--brass) 0) 0 0.2em / 100% var(--step);
  inset-block: 0;
  inset-inline-start: 1.6em;
}

.avatar {
  position: absolute;
  top: calc((2 * var(--step) - 2.7em) / 1.3);
  font-size: 1.3em;
  inset-inline-start: calc((1.6em + (var(--rails) - 2.6em) / 2) / 1.3);
}

.won .avatar {
  --up: translateY(calc(var(--step) / -1.3));

  transform: var(--up);
  animation: climb 0.8s 0.6s ease-in-out backwards;
}

@keyframes climb {
  from {
    transform: none;
  }

  70% {
    transform: var(--up) translateY(-0.4em) rotate(-8deg);
  }
}
</style>
