<script setup lang="ts">
import type { Options } from '@core/rules/options'
import { MoveEffect } from '../lazy-components'
import GhostCard from './GhostCard.vue'
import type { MotionPlan } from './motion-plan'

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
    <MoveEffect v-for="(effect, index) in plan.effects" :key="index" :effect="effect" />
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
