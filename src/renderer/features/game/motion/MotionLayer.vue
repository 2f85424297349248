<script setup lang="ts">
import type { Options } from '@core/rules/options'
import { CueFlourish } from '../lazy-components'
import type { MotionPlan } from './choreography'
import GhostCard from './GhostCard.vue'

defineProps<{ plan: MotionPlan; rules: Options }>()
</script>

<template>
  <div class="motion-layer" aria-hidden="true">
    <GhostCard
      v-for="(ghost, index) in plan.ghosts"
      :key="index"
      :ghost="ghost"
      :index="index"
      :rules="rules"
    />
    <CueFlourish v-for="(cue, index) in plan.cues" :key="index" :cue="cue" />
  </div>
</template>

<style scoped>
.motion-layer {
  position: fixed;
  z-index: 8;
  top: 0;
  left: 0;
  pointer-events: none;
}
</style>
