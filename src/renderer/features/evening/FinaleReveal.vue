<script setup lang="ts">
import type { EveningReport } from '@core/library/shared/evenings'
import PlayerAvatar from '@renderer/session/PlayerAvatar.vue'
import AppIcon from '@renderer/ui/AppIcon.vue'
import FitBox from '@renderer/ui/FitBox.vue'
import { useShape } from '@renderer/ui/useShape'
import EveningPodium from './EveningPodium.vue'
import type { FinaleStep } from './finale-steps'

defineProps<{ report: EveningReport; step: FinaleStep; index: number }>()

const { shape } = useShape()
</script>

<template>
  <FitBox class="reveal" :most="shape === 'wide' ? 2.2 : 1.1">
    <div class="scene" :data-step="step.kind">
      <div aria-live="polite" aria-atomic="true">
        <div :key="index">
          <p class="eyebrow">{{ step.title }}</p>
          <h2 class="late">
            <bdi>{{ step.name }}</bdi>
          </h2>
          <p class="detail quiet late">{{ step.detail }}</p>
        </div>
      </div>
      <EveningPodium v-if="step.veiled !== undefined" :report="report" :veiled="step.veiled" />
      <div v-else :key="index" class="spotlight late">
        <PlayerAvatar
          v-if="step.player"
          :player="step.player"
          :expression="step.kind === 'loser' ? 'sad' : 'happy'"
          :hat="step.kind === 'loser'"
        />
        <AppIcon v-else name="crown" />
      </div>
    </div>
  </FitBox>
</template>

<style scoped>
.reveal {
  cursor: pointer;
  text-align: center;
  -webkit-user-select: none;
  user-select: none;
}

[data-shape='flat'] .scene {
  display: grid;
  align-items: center;
  grid-template-columns: repeat(2, minmax(0, 1fr));
}

.eyebrow {
  font-size: 1.05em;
  animation: appear 0.4s var(--ease) both;
}

h2 {
  margin: 0.1em 0;
  font-size: 2.3em;
  overflow-wrap: anywhere;
}

.detail {
  margin-bottom: 0.6em;
  font-size: 1.1em;
}

/* The room hears what the prize is a moment before it learns whose. */
.late {
  animation: appear 0.5s var(--ease) 0.7s both;
}

[data-step='opening'] .late {
  animation-delay: 0s;
}

.spotlight {
  display: flex;
  align-items: center;
  justify-content: center;
  height: 14em;
  background: radial-gradient(closest-side circle, var(--brass-glow) 55%, transparent);
}

[data-step='loser'] .spotlight {
  align-items: flex-end;
  background: none;
}

.avatar,
.icon {
  font-size: 4.8em;
}

.icon {
  color: var(--brass);
  fill: var(--brass);
}
</style>
