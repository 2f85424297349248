<script setup lang="ts">
import { computed } from 'vue'
import { botFor, type LineUp, rulesOf } from '@core/challenges/shared/rungs'
import type { Character } from '@core/party/shared/characters'
import { rulesName, RulesSummary } from '@renderer/features/house-rules'
import { t } from '@renderer/locales/i18n'
import { levelName } from '@renderer/session/names'
import CharacterPortrait from './CharacterPortrait.vue'
import RivalLine from './RivalLine.vue'

/** A `rival` is the opponent who greets the player. */
const props = defineProps<{ heading: string; lineUp: LineUp; tellsRules: boolean; rival?: Character }>()

const others = computed(() => props.lineUp.against.filter((character) => character !== props.rival))
</script>

<template>
  <section class="line-up panel stack">
    <div>
      <h3 class="eyebrow">{{ heading }}</h3>
      <p class="rules">{{ rulesName(rulesOf(lineUp)) }}</p>
    </div>
    <RivalLine v-if="rival" :key="rival" :character="rival" says="greeting" />
    <RulesSummary v-if="tellsRules" :rules="rulesOf(lineUp)" />
    <ul v-if="others.length > 0" class="opponents" :aria-label="t('challenge.opponents')">
      <li v-for="character in others" :key="character">
        <CharacterPortrait :character="character" />
        <b>{{ t(`character.names.${character}`) }}</b>
        <small class="quiet">{{ levelName(botFor(character).level) }}</small>
      </li>
    </ul>
    <slot />
  </section>
</template>

<style scoped>
.line-up {
  --gap: 0.6rem;

  padding: 0.9rem;
  text-align: center;
}

.rules {
  font: 700 1.3rem var(--font-display);
}

.summary {
  font-size: 0.92rem;
  text-align: start;
}

.opponents {
  display: flex;
  justify-content: center;
}

.opponents li {
  display: grid;
  flex: 0 1 5rem;
  justify-items: center;
  font-size: 0.9rem;
  line-height: 1.2;
}

.avatar {
  margin-block-end: 0.3rem;
  font-size: 1.45rem;
}
</style>
