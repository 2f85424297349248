<script setup lang="ts">
import { computed, watch } from 'vue'
import { BIG_PICK_UP } from '@core/party/shared/forfeits'
import type { TableView } from '@core/party/shared/view'
import { isMessageKey, t } from '@renderer/locales/i18n'
import { withShownNames } from '@renderer/session/names'
import PlayerAvatar from '@renderer/session/PlayerAvatar.vue'
import { useSound } from '@renderer/session/useSound'
import { useVisit } from '@renderer/session/visit'
import IconButton from '@renderer/ui/IconButton.vue'
import { useForfeits } from './useForfeits'

const props = defineProps<{ table: TableView }>()

const visit = useVisit()
const sound = useSound()
const { forfeit, isOwn, dismiss } = useForfeits(() => props.table)
const player = computed(() => {
  if (!forfeit.value) return undefined
  const { player: id, name, character } = forfeit.value
  return (
    visit.shown.find((known) => known.id === id) ?? withShownNames([{ id, name, character, level: null }])[0]
  )
})
/** During a game it keeps to the top of the screen, clear of the pile and the hand. */
const isSmall = computed(() => props.table.game !== null && props.table.game.phase !== 'over')

/** A later host may have causes and lists that this page has no words for. */
const wordsFor = (key: string): string => (isMessageKey(key) ? t(key, { size: BIG_PICK_UP }) : '')
const settle = (id: number, pass: boolean): Promise<boolean> =>
  visit.ask({ type: 'settleForfeit', forfeit: id, pass })

watch(
  () => forfeit.value?.id,
  (id) => id !== undefined && sound('flipGood'),
)
</script>

<template>
  <section
    v-if="forfeit && player"
    :key="forfeit.id"
    class="forfeit"
    :class="{ small: isSmall }"
    :aria-label="t('forfeits.one')"
  >
    <div class="row who">
      <PlayerAvatar :player="player" :expression="forfeit.status === 'drawn' ? 'shocked' : 'laughing'" />
      <div>
        <h2>{{ t(`forfeits.status.${forfeit.status}`, { name: player.name }) }}</h2>
        <p class="cause">{{ wordsFor(`forfeits.cause.${forfeit.cause}`) }}</p>
      </div>
      <IconButton v-if="!isOwn" icon="close" :label="t('app.dismiss')" @click="dismiss" />
    </div>
    <p class="text" :class="forfeit.status" dir="auto">
      {{ forfeit.text ?? wordsFor(`forfeits.${forfeit.list}.${forfeit.number}`) }}
    </p>
    <div v-if="isOwn" class="row answers">
      <button type="button" class="button" @click="settle(forfeit.id, true)">{{ t('forfeits.pass') }}</button>
      <button type="button" class="button primary" @click="settle(forfeit.id, false)">
        {{ t('forfeits.done') }}
      </button>
    </div>
  </section>
</template>

<style scoped>
.forfeit {
  width: 26rem;
  padding: 0.6em 0.8em 0.8em;
  border: 0.25em solid var(--ivory);
  border-radius: 1em;
  background: var(--ivory);
  box-shadow:
    inset 0 0 0 0.1em var(--brass-dark),
    0 0.6rem 2.5rem var(--veil);
  color: var(--ink);
  animation: turn-over 0.5s var(--ease);
  overflow-wrap: anywhere;
  pointer-events: auto;
}

.forfeit:not(.small) {
  margin-top: 16vh;
  padding: 1em 1.1em 1.2em;
}

[data-shape='wide'] .forfeit:not(.small) {
  width: 36rem;
  font-size: 1.5rem;
}

[data-shape='flat'] .forfeit:not(.small) {
  margin-top: 0;
}

.who > div {
  flex: 1;
  min-width: 0;
}

.avatar {
  font-size: 1.4em;
}

h2 {
  font: 750 1.05em / 1.2 var(--font-text);
}

.cause {
  color: var(--claret);
  font-size: 0.85em;
  font-weight: 650;
}

.text {
  margin-top: 0.7em;
  font: 700 1.45em / 1.2 var(--font-display);
  text-align: center;
}

.small .avatar {
  font-size: 1em;
}

.small .text {
  margin-top: 0.2em;
  font-size: 1.05em;
}

.passed {
  text-decoration: line-through;
}

.answers {
  margin-top: 0.9em;
  font-size: 1.1rem;
}

.small .answers {
  margin-top: 0.4em;
}

.answers .button {
  flex: 1;
  border-color: var(--ink);
}

.button:focus-visible {
  outline-color: var(--ink);
}

@keyframes turn-over {
  from {
    transform: perspective(60rem) rotateY(90deg);
  }
}
</style>
