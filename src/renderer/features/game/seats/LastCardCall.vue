<script setup lang="ts">
import { computed, watch } from 'vue'
import type { GameView } from '@core/engine/shared/view'
import { t } from '@renderer/locales/i18n'
import { useSound } from '@renderer/session/useSound'
import { isOnLastCard } from './seat-status'

/** After the sound of the move itself. */
const BELL_DELAY_MS = 650

const props = defineProps<{ view: GameView; names: string[] }>()

const sound = useSound()
const seats = computed(() => [...props.view.seats.keys()].filter((seat) => isOnLastCard(props.view, seat)))

watch(seats, (now, before) => now.some((seat) => !before.includes(seat)) && sound('lastCard', BELL_DELAY_MS))
</script>

<template>
  <div class="visually-hidden" aria-live="polite">
    <p v-for="seat in seats" :key="seat">
      {{ t(`seat.onLastCard.${seat === view.own?.seat ? 'own' : 'other'}`, { name: names[seat] }) }}
    </p>
  </div>
</template>
