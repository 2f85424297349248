<script setup lang="ts">
import { useEventListener } from '@vueuse/core'
import { computed, nextTick, shallowRef, useTemplateRef } from 'vue'
import type { PlayerInfo, TableView } from '@core/party/shared/view'
import { t } from '@renderer/locales/i18n'
import PlayerAvatar from '@renderer/session/PlayerAvatar.vue'
import { useVisit } from '@renderer/session/visit'
import AppIcon from '@renderer/ui/AppIcon.vue'
import IconButton from '@renderer/ui/IconButton.vue'
import { useAnnouncement } from '@renderer/ui/notices'

const STEPS = { up: -1, down: 1 }

const props = defineProps<{ table: TableView }>()

const visit = useVisit()
/** The order that the owner has chosen, shown before the host answers so that quick moves add up. */
const draft = shallowRef<number[] | null>(null)
const seats = computed(() => {
  const order = draft.value ?? []
  const placeOf = ({ id }: PlayerInfo): number => (order.includes(id) ? order.indexOf(id) : order.length)
  return visit.shown.slice(0, props.table.seats.length).sort((a, b) => placeOf(a) - placeOf(b))
})
const list = useTemplateRef('list')
const dragged = shallowRef<number | null>(null)
const said = shallowRef('')
useAnnouncement(() => said.value)

/** Moves someone on this screen only. Gives false if there is no such seat, or they are in it. */
function place(id: number, seat: number): boolean {
  const player = seats.value[seat]
  if (!player || player.id === id) return false
  const order = seats.value.map((other) => other.id).filter((other) => other !== id)
  order.splice(seat, 0, id)
  draft.value = order
  return true
}

async function send(): Promise<void> {
  const order = draft.value
  if (!order) return
  await visit.ask({ type: 'reseat', order })
  if (draft.value === order) draft.value = null
}

async function move({ id, name }: PlayerInfo, seat: number, { target }: Event): Promise<void> {
  if (!place(id, seat)) return
  said.value = t('seating.moved', { name, seat: seat + 1, count: seats.value.length })
  void send()
  // A row that is moved within the page loses the focus.
  await nextTick()
  if (target instanceof Element) target.closest('button')?.focus()
}

async function shuffle(): Promise<void> {
  said.value = ''
  if (await visit.ask({ type: 'reseat', order: null })) said.value = t('seating.shuffled')
}

useEventListener('pointermove', ({ clientY }) => {
  if (dragged.value === null || !list.value) return
  const { top, height } = list.value.getBoundingClientRect()
  const count = seats.value.length
  place(dragged.value, Math.max(0, Math.min(count - 1, Math.floor(((clientY - top) / height) * count))))
})
useEventListener(['pointerup', 'pointercancel'], () => {
  if (dragged.value !== null) void send()
  dragged.value = null
})
</script>

<template>
  <div class="row">
    <p class="quiet how">{{ t('seating.how') }}</p>
    <button type="button" class="button" @click="shuffle">{{ t('seating.shuffle') }}</button>
  </div>
  <ol ref="list" :aria-label="t('lobby.players')">
    <li
      v-for="(player, seat) in seats"
      :key="player.id"
      class="row"
      :class="{ dragged: dragged === player.id }"
    >
      <span class="handle" @pointerdown.left.prevent="dragged = player.id">
        <AppIcon name="grip" /><PlayerAvatar :player="player" />
      </span>
      <bdi class="name clipped at-start" translate="no">{{ player.name }}</bdi>
      <IconButton
        v-for="(step, way) in STEPS"
        :key="way"
        :icon="way"
        :label="t(`seating.${way}`, { name: player.name })"
        :aria-disabled="!seats[seat + step]"
        @click="move(player, seat + step, $event)"
      />
    </li>
  </ol>
</template>

<style scoped>
.how {
  flex: 1;
  font-size: 0.9rem;
}

li {
  gap: 0;
  height: calc(var(--touch) + 0.4rem);
  border-bottom: 1px solid var(--line);
}

.dragged {
  border-radius: 0.6rem;
  background: var(--line);
}

/* Only this part drags, so that a finger can still scroll a long list. */
.handle {
  display: flex;
  align-items: center;
  padding-inline-end: 0.6rem;
  align-self: stretch;
  color: var(--mist);
  cursor: grab;
  touch-action: none;
}

.avatar {
  font-size: 1.15rem;
}

.name {
  flex: 1;
  font-weight: 700;
}
</style>
