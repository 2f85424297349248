<script setup lang="ts">
import { computed, onMounted, shallowRef, useTemplateRef } from 'vue'
import { must } from '@core/base/result'
import type { Reaction } from '@core/party/shared/characters'
import type { PlayerInfo } from '@core/party/shared/view'
import { t } from '@renderer/locales/i18n'
import PlayerAvatar from '@renderer/session/PlayerAvatar.vue'
import { expressionOf, faceOf, isPhrase } from './faces'

const MARGIN = 4

const props = defineProps<{ player?: PlayerInfo; reaction: Reaction }>()

const root = useTemplateRef('root')
const seat = seatBox()
const place = shallowRef<{ left: string; top: string }>()
const name = computed(() => props.player?.name ?? t('react.watcher'))
const words = computed(() => t(`react.words.${props.reaction}`))

/** Where its sender is shown: on the podium, if that covers the table. A phone shows no seat for its own player. */
function seatBox(): DOMRect | undefined {
  const screen = document.querySelector('[data-covers]') ?? document
  return [...screen.querySelectorAll(`[data-player="${props.player?.id}"]`)]
    .map((avatar) => avatar.getBoundingClientRect())
    .find(({ width, bottom, top }) => width > 0 && top >= 0 && bottom <= innerHeight)
}

onMounted(() => {
  const { offsetWidth: width, offsetHeight: height } = must(root.value)
  const within = (at: number, most: number): string => `${Math.max(MARGIN, Math.min(at, most - MARGIN))}px`
  // Without a seat: watchers at one side, and the reader at the other.
  const [x, y] = seat
    ? [seat.left + (seat.width - height) / 2, seat.top + (seat.height - height) / 2]
    : [props.player ? innerWidth : 0, innerHeight * 0.55]
  place.value = { left: within(x, innerWidth - width), top: within(y, innerHeight - height) }
})
</script>

<template>
  <div ref="root" class="bubble" :style="place">
    <PlayerAvatar :player="faceOf(player)" :expression="expressionOf(reaction)" :hat="false" />
    <p v-if="isPhrase(reaction) || !seat" aria-hidden="true">
      <bdi v-if="!seat" class="clipped">{{ name }}</bdi>
      <b v-if="isPhrase(reaction)">{{ words }}</b>
    </p>
    <span class="visually-hidden">{{ t('react.spoken', { name, reaction: words }) }}</span>
  </div>
</template>

<style scoped>
.bubble {
  position: fixed;
  z-index: 35;
  top: 0;
  left: 0;
  display: flex;
  align-items: center;
  padding: 0.15em;
  border-radius: 2.2em;
  background: var(--ivory);
  box-shadow: 0 0.2rem 0.6rem var(--shade);
  color: var(--ink);
  animation: pop 0.3s var(--ease);
  pointer-events: none;
}

[data-shape='wide'] .bubble {
  font-size: 1.6rem;
}

.avatar {
  font-size: 1.7em;
}

p {
  padding-block: 0;
  padding-inline: 0.4em 0.8em;
  line-height: 1.1;
  white-space: nowrap;
}

bdi {
  display: block;
  max-width: 8em;
  font-size: 0.8em;
}

@keyframes pop {
  from {
    opacity: 0;
    transform: scale(0.4);
  }
}
</style>
