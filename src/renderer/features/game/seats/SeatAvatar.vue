<script setup lang="ts">
import { inject } from 'vue'
import type { Sitter } from '@core/party/shared/view'
import PlayerAvatar from '@renderer/session/PlayerAvatar.vue'
import { SHOWN_FOOL } from './fortune'

defineProps<{ sitter: Sitter }>()

const fool = inject(SHOWN_FOOL)
</script>

<template>
  <PlayerAvatar :sitter="sitter" :hat="fool === sitter.id" />
</template>
