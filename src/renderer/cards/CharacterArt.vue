<script setup lang="ts">
import { computed } from 'vue'
import type { Character, Expression } from '@core/party/shared/characters'
import { useCharacterArt } from './useCharacterArt'

/** Without a character, it is the fool's hat. */
const props = defineProps<{ character?: Character; expression?: Expression }>()

const art = useCharacterArt()
const layers = computed(() =>
  props.character ? art.value?.portraitOf(props.character, props.expression) : art.value?.FOOLS_HAT,
)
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
