<script setup lang="ts">
import { type Rung, rulesOf, RUNGS } from '@core/challenges/shared/rungs'
import { rulesName } from '@renderer/features/house-rules'
import { t } from '@renderer/locales/i18n'
import { labels } from '@renderer/locales/prose'
import { levelName } from '@renderer/session/names'
import AppIcon from '@renderer/ui/AppIcon.vue'
import CharacterPortrait from './CharacterPortrait.vue'

/** While a game is waiting, the choice `isLocked`. */
defineProps<{ climbed: number; isLocked: boolean }>()
const chosen = defineModel<Rung>({ required: true })

const fromTheTop = [...RUNGS.entries()].reverse()
</script>

<template>
  <ol reversed :aria-label="t('ladder.rungs')">
    <li v-for="[index, rung] in fromTheTop" :key="rung.character">
      <button
        type="button"
        class="rung row"
        :class="{ beyond: index > climbed }"
        :aria-pressed="rung === chosen"
        :disabled="index > climbed || isLocked"
        @click="chosen = rung"
      >
        <span class="number quiet">{{ index + 1 }}</span>
        <CharacterPortrait :character="rung.character" />
        <span class="about">
          <b>{{ t(`character.names.${rung.character}`) }}</b>
          <small class="quiet">{{
            labels([
              levelName(rung.level),
              rulesName(rulesOf(rung)),
              t('ladder.players', rung.company.length + 2),
            ])
          }}</small>
        </span>
        <span v-if="index < climbed" class="won" role="img" :aria-label="t('ladder.won')"
          ><AppIcon name="crown"
        /></span>
      </button>
    </li>
  </ol>
</template>

<style scoped>
.rung {
  width: 100%;
  min-height: var(--touch);
  padding: 0.15rem 0.6rem;
  border: 1px solid transparent;
  border-radius: 0.7rem;
  outline-offset: -0.18rem;
  text-align: start;
}

.rung:disabled {
  cursor: default;
}

.rung:hover:enabled {
  background: var(--wash);
}

.rung[aria-pressed='true'] {
  border-color: var(--brass);
  background: var(--wash);
}

.beyond .avatar {
  filter: grayscale(1);
  opacity: 0.55;
}

.beyond b {
  color: var(--mist);
}

.number {
  width: 1.3rem;
  font-family: var(--font-display);
  text-align: end;
}

.avatar {
  font-size: 1.1rem;
}

.about {
  display: grid;
  flex: 1;
  min-width: 0;
  line-height: 1.2;
}

.won {
  display: flex;
  color: var(--brass);
}

@media (forced-colors: active) {
  .rung:not([aria-pressed='true']) {
    border-color: Canvas;
  }
}
</style>
