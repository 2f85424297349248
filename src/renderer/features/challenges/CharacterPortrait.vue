<script setup lang="ts">
import { computed } from 'vue'
import { botFor } from '@core/challenges/shared/rungs'
import { type Character, CHARACTERS } from '@core/party/shared/characters'
import PlayerAvatar from '@renderer/session/PlayerAvatar.vue'

const props = defineProps<{ character: Character }>()

const player = computed(() => ({ id: -1 - CHARACTERS.indexOf(props.character), ...botFor(props.character) }))
</script>

<template>
  <PlayerAvatar :player="player" :hat="false" />
</template>
