<script setup lang="ts">
import { useIntervalFn, useTimeout } from '@vueuse/core'
import { computed, watch } from 'vue'
import type { Expression } from '@core/party/shared/characters'
import type { PlayerInfo, TableView } from '@core/party/shared/view'
import { notesOn } from '@renderer/features/lobby'
import PlayerAvatar from '@renderer/session/PlayerAvatar.vue'
import { usePreferences } from '@renderer/session/preferences'
import { HAT_HEIGHT } from './gallery-layout'
import GalleryName from './GalleryName.vue'

const SMILE_MS = 1800
const IDLE_MS = 9000
/** Each has a period of their own, so that the room does not smile in unison. */
const IDLE_STEP_MS = 1700

const props = defineProps<{ player: PlayerInfo; table: TableView; isInCrowd: boolean }>()

const preferences = usePreferences()
const { isPending: isSmiling, start: smile } = useTimeout(SMILE_MS, { controls: true })
const isFool = computed(() => props.table.evening.fool === props.player.id)
const expression = computed((): Expression | undefined => {
  if (!isSmiling.value || preferences.isStill || props.player.away) return undefined
  return isFool.value ? 'sad' : 'happy'
})

watch(
  () => props.player.character,
  () => smile(),
)
useIntervalFn(() => smile(), IDLE_MS + (props.player.id % 10) * IDLE_STEP_MS)
</script>

<template>
  <li class="portrait">
    <PlayerAvatar
      :player="player"
      :expression="expression"
      :class="{ nodding: expression }"
      :style="{ marginTop: isFool ? `${2 * HAT_HEIGHT}em` : 0 }"
    />
    <div class="caption" :class="{ short: isInCrowd }">
      <GalleryName :name="player.name" :is-small="isInCrowd" />
      <p v-if="!isInCrowd" class="quiet clipped">{{ notesOn(table, player) }}</p>
    </div>
  </li>
</template>

<style scoped>
.portrait {
  text-align: center;
  animation: arrive 0.6s var(--ease);
}

.avatar {
  font-size: calc(var(--diameter) / 2);
  vertical-align: top;
  transition: transform 0.5s var(--ease);
}

.nodding {
  transform: translateY(-2%) rotate(-3deg);
}

.caption {
  height: 4.9rem;
  padding: 0.25rem 0.4rem 0;
  font-size: 1.05rem;
}

.short {
  height: 3.15rem;
  padding-inline: 0.15rem;
}

@keyframes arrive {
  from {
    opacity: 0;
    transform: translateY(2rem) scale(0.4) rotate(-14deg);
  }

  60% {
    opacity: 1;
    transform: scale(1.06) rotate(3deg);
  }
}
</style>
