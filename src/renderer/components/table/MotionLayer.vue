<script setup lang="ts">
import type { Options } from '@shared/rules'
import type { Dance } from '../../motion/choreography'
import BurnFlash from './BurnFlash.vue'
import GhostCard from './GhostCard.vue'

defineProps<{ dance: Dance; rules: Options }>()
</script>

<template>
  <div class="motion-layer" aria-hidden="true">
    <GhostCard
      v-for="(ghost, index) in dance.ghosts"
      :key="index"
      :ghost="ghost"
      :index="index"
      :rules="rules"
    />
    <BurnFlash v-if="dance.burn" :burn="dance.burn" />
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
