<script setup lang="ts">
import { computed } from 'vue'
import type { Character, Expression } from '@core/party/shared/characters'
import { useCharacterArt } from './useCharacterArt'

/** Without a character, it is the fool's hat. A `bust` has no disc behind it. */
const props = defineProps<{ character?: Character; expression?: Expression; bust?: boolean }>()

const art = useCharacterArt()
const layers = computed(() => {
  if (!props.character) return art.value?.FOOLS_HAT
  return art.value?.[props.bust ? 'bustOf' : 'portraitOf'](props.character, props.expression)
})
</script>

<template>
  <svg
    :viewBox="character ? '-50 -50 100 100' : '-60 -90 120 60'"
    stroke-linejoin="round"
    stroke-linecap="round"
    aria-hidden="true"
  >
    <path v-for="(layer, index) in layers" :key="index" v-bind="layer" />
  </svg>
</template>
