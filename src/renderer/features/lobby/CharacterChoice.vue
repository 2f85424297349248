<script setup lang="ts">
import { RadioGroupItem, RadioGroupRoot } from 'reka-ui'
import { computed } from 'vue'
import { type Character, CHARACTERS } from '@core/party/shared/characters'
import { t } from '@renderer/locales/i18n'
import { characterOf } from '@renderer/session/characters'
import PlayerAvatar from '@renderer/session/PlayerAvatar.vue'
import { usePreferences } from '@renderer/session/preferences'
import { useVisit } from '@renderer/session/visit'

const INITIAL = 'initial'

/** `name` gives the initial. */
const props = defineProps<{ name: string; compact?: boolean }>()

const visit = useVisit()
const preferences = usePreferences()
const chosen = computed(() => (visit.me ? characterOf(visit.me) : preferences.chosen.character))
const options = computed(() =>
  [...CHARACTERS, null].map((character) => ({
    character,
    player: { id: 0, name: props.name, level: null, character: character ?? undefined },
  })),
)

function choose(character: Character | null): void {
  preferences.change({ character })
  if (visit.me) void visit.ask({ type: 'dress', character })
}
</script>

<template>
  <RadioGroupRoot
    class="character-choice"
    :class="{ compact }"
    :model-value="chosen ?? INITIAL"
    :aria-label="t('character.label')"
  >
    <RadioGroupItem
      v-for="{ character, player } in options"
      :key="character ?? INITIAL"
      class="option"
      :value="character ?? INITIAL"
      :data-safe="!compact && character === chosen ? '' : undefined"
      @select="choose(character)"
    >
      <PlayerAvatar :player="player" :expression="character === chosen ? 'happy' : undefined" :hat="false" />
      <span :class="{ 'visually-hidden': compact }">
        {{ t(character ? `character.names.${character}` : 'character.initial') }}
      </span>
    </RadioGroupItem>
  </RadioGroupRoot>
</template>

<style scoped>
.character-choice {
  --across: 5;

  display: flex;
  flex-wrap: wrap;
  justify-content: center;
}

.character-choice > :deep(.option) {
  position: relative;
  display: flex;
  flex-direction: column;
  align-items: center;
  justify-content: center;
  width: calc(100% / var(--across));
  min-width: var(--touch);
  min-height: var(--touch);
  padding: 0.3rem 0;
  border-radius: 0.8rem;
  font-size: 0.85rem;
  font-weight: 650;
}

.character-choice > :deep([data-state='checked']) {
  background: var(--ivory);
  color: var(--ink);
}

.avatar {
  margin-bottom: 0.15rem;
  font-size: 1.95rem;
}

[data-shape='tall'] .character-choice:not(.compact) {
  --across: 4;
}

[data-shape='flat'] .avatar {
  font-size: 1.4rem;
}

.compact {
  --across: 7;
}

.character-choice.compact .avatar {
  margin: 0;
  font-size: 1.5rem;
}

[data-shape='tall'] .compact {
  --across: 5;
}
</style>
