<script setup lang="ts">
import { inject } from 'vue'
import type { PlayerInfo } from '@core/party/shared/view'
import PlayerAvatar from '@renderer/session/PlayerAvatar.vue'
import { SHOWN_FOOL } from './seat-status'

defineProps<{ player: PlayerInfo }>()

const fool = inject(SHOWN_FOOL)
</script>

<template>
  <PlayerAvatar :player="player" :hat="fool === player.id" />
</template>
