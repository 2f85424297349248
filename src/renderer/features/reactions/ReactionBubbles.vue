<script setup lang="ts">
import { onScopeDispose, shallowRef } from 'vue'
import { type Reaction, REACTIONS } from '@core/party/shared/characters'
import { t } from '@renderer/locales/i18n'
import { usePreferences } from '@renderer/session/preferences'
import { useVisit } from '@renderer/session/visit'
import { onDemand } from '@renderer/ui/on-demand'

const SHOWN_MS = 3200

const ReactionBubble = onDemand(() => import('./ReactionBubble.vue'), {
  furtherWords: false,
  isDecoration: true,
})

const visit = useVisit()
const preferences = usePreferences()
const bubbles = shallowRef<{ id: number; player: number | null; reaction: Reaction }[]>([])
let count = 0

const { off } = visit.onReaction(({ player, reaction: sent }) => {
  const reaction = REACTIONS.find((known) => known === sent)
  if (!reaction || !preferences.chosen.reactions) return
  const id = ++count
  bubbles.value = [...bubbles.value.filter((bubble) => bubble.player !== player), { id, player, reaction }]
  setTimeout(() => (bubbles.value = bubbles.value.filter((bubble) => bubble.id !== id)), SHOWN_MS)
})
onScopeDispose(off)
</script>

<template>
  <aside :aria-label="t('react.label')" aria-live="polite">
    <ReactionBubble
      v-for="{ id, player, reaction } in bubbles"
      :key="id"
      :player="visit.shown.find((shown) => shown.id === player)"
      :reaction="reaction"
    />
  </aside>
</template>
