<script setup lang="ts">
import { botFor } from '@core/challenges/shared/rungs'
import type { Character } from '@core/party/shared/characters'
import CharacterArt from '@renderer/cards/CharacterArt.vue'
import { t } from '@renderer/locales/i18n'
import { levelName } from '@renderer/session/names'

const FACES = { greeting: 'smug', beaten: 'shocked', unbeaten: 'laughing', neither: 'sad' } as const

defineProps<{ character: Character; says: keyof typeof FACES }>()
</script>

<template>
  <figure class="rival-line row">
    <CharacterArt :character="character" :expression="FACES[says]" />
    <div class="bubble">
      <p class="who">
        <b>{{ t(`character.names.${character}`) }}</b> {{ levelName(botFor(character).level) }}
      </p>
      <blockquote>{{ t(says === 'neither' ? 'ladder.neither' : `rivals.${character}.${says}`) }}</blockquote>
    </div>
  </figure>
</template>

<style scoped>
.rival-line {
  gap: 0.9em;
  text-align: start;
}

svg {
  flex: none;
  width: 4.6em;
  height: 4.6em;
  border-radius: 50%;
  box-shadow: 0 0 0 0.12em var(--brass);
}

.bubble {
  position: relative;
  flex: 1;
  min-width: 0;
  padding: 0.5em 0.8em 0.6em;
  border: 1px solid var(--note);
  border-radius: 0.8em;
  background: var(--note);
  color: var(--ink);
  animation: appear 0.3s var(--ease);
}

.bubble::before {
  position: absolute;
  top: calc(50% - 0.4em);
  width: 0.8em;
  height: 0.8em;
  background: inherit;
  content: '';
  inset-inline-start: -0.4em;
  transform: rotate(45deg);
}

.who {
  font-size: 0.8em;
}

.who b {
  margin-inline-end: 0.3em;
  color: var(--claret);
}

blockquote {
  font: 700 1.05em / 1.2 var(--font-display);
}
</style>
