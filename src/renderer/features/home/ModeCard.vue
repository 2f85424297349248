<script setup lang="ts">
import { useId } from 'vue'
import type { Character } from '@core/party/shared/characters'
import type { ChallengeKind } from '@core/party/shared/policy'
import CharacterArt from '@renderer/cards/CharacterArt.vue'
import { t } from '@renderer/locales/i18n'
import { useDialogs } from '@renderer/session/dialogs'
import { useOwnTables } from '@renderer/session/own-tables'

/** The way in to the daily deal or the ladder. `marks` has a true for each day or rung that is done. */
defineProps<{
  kind: ChallengeKind
  faces: Character[]
  caption: string
  subject: string
  standing: string
  marks: boolean[]
}>()

const dialogs = useDialogs()
const ownTables = useOwnTables()
const id = useId()
</script>

<template>
  <button
    type="button"
    class="mode-card"
    :aria-label="t(`${kind}.title`)"
    :aria-describedby="id"
    @click="dialogs.show(kind)"
  >
    <span class="title">{{ t(`${kind}.title`) }}</span>
    <span class="faces" :style="{ '--count': faces.length }">
      <span v-for="(face, at) in faces" :key="face" :style="{ '--at': at }"
        ><CharacterArt :character="face"
      /></span>
    </span>
    <span :id="id" class="words">
      <small v-if="ownTables.saved?.[kind].resumable" class="waiting">{{ t('challenge.unfinished') }}</small>
      <small v-else>{{ caption }}</small>
      <b>{{ subject }}</b>
      <small>{{ standing }}</small>
    </span>
    <span class="marks"><i v-for="(isDone, at) in marks" :key="at" :class="{ done: isDone }" /></span>
  </button>
</template>

<style scoped>
.mode-card {
  display: flex;
  flex-direction: column;
  align-items: center;
  justify-content: center;
  gap: 0.3em;
  min-width: 0;
  padding: 0.75em 0.6em;
  border: 1px solid var(--art-edge);
  border-radius: 0.9em;
  background: var(--ivory);
  box-shadow:
    inset 0 0 0 0.3em var(--ivory),
    inset 0 0 0 0.37em var(--brass-dark),
    0 0.3em 0.8em var(--shade);
  color: var(--ink);
  line-height: 1.15;
  transform: rotate(calc(var(--tilt, 0deg) * var(--onwards)));
  transition: transform 0.2s var(--ease);
}

@media (hover: hover) {
  .mode-card:hover {
    transform: scale(1.03);
  }
}

.title {
  color: var(--claret);
  font: 700 1.15em / 1.1 var(--font-display);
}

/* The portraits take whatever height is left. */
.faces {
  position: relative;
  flex: 1 1 0;
  width: 100%;
  min-height: 1.5em;
  max-height: 6.5em;
}

.faces svg {
  --offset: calc(var(--at) - (var(--count) - 1) / 2);

  position: absolute;
  top: 0;
  left: 50%;
  height: 100%;
  border-radius: 50%;
  box-shadow: 0 0 0 0.15em var(--ivory);
  transform: translateX(-50%) scale(calc(1.17 - 0.17 * var(--count))) translateX(calc(var(--offset) * 78%));
}

.words {
  display: grid;
  justify-items: center;
}

b {
  font: 700 1.15em / 1.2 var(--font-display);
}

small {
  font-size: 0.85em;
  font-weight: 600;
}

.waiting {
  padding: 0 0.5em;
  border-radius: 0.6em;
  background: var(--ember);
}

.marks {
  display: flex;
  gap: 0.25em;
  padding: 0.15em;
}

i {
  width: 0.42em;
  height: 0.42em;
  border: 1px solid var(--claret);
  transform: rotate(45deg);
}

.done {
  border-width: 0.21em;
  background: var(--claret);
}
</style>
