<script setup lang="ts">
import { computed } from 'vue'
import { isSameName, nameKey } from '@core/base/names'
import { type Character, CHARACTERS } from '@core/party/shared/characters'
import { t } from '@renderer/locales/i18n'
import { portrayed } from './names'
import PlayerAvatar from './PlayerAvatar.vue'
import { useVisit } from './visit'

/** Typing a letter or two finds the rest. */
const MOST_OFFERED = 8

/** The regulars who are not at the party yet, and whose names begin as `typed` does. */
const props = defineProps<{ typed: string }>()
defineEmits<{ choose: [name: string, character: Character | null] }>()

const visit = useVisit()
const offered = computed(() =>
  (visit.regulars?.names ?? [])
    .filter(({ name }) => nameKey(name).startsWith(nameKey(props.typed)))
    .filter(
      ({ name }) =>
        !visit.everyone.some(
          (player) => player.level === null && player.cover !== 'left' && isSameName(player.name, name),
        ),
    )
    .slice(0, MOST_OFFERED)
    .map((face) => ({ ...face, character: CHARACTERS.find((known) => known === face.character) })),
)
</script>

<template>
  <div v-if="offered.length > 0" class="row offers" role="group" :aria-label="t('welcome.regulars')">
    <p class="quiet" aria-hidden="true">{{ t('welcome.regulars') }}</p>
    <button
      v-for="face in offered"
      :key="face.name"
      type="button"
      class="button"
      @click="$emit('choose', face.name, face.character ?? null)"
    >
      <PlayerAvatar :player="portrayed(face)" :hat="false" />
      <bdi class="clipped" translate="no">{{ portrayed(face).name }}</bdi>
    </button>
  </div>
</template>

<style scoped>
.offers {
  flex-wrap: wrap;
  justify-content: center;
  gap: 0.35rem;
}

p {
  width: 100%;
  font-size: 0.9rem;
  text-align: center;
}

.button {
  gap: 0.4em;
  max-width: 100%;
  padding-inline: 0.35em 0.8em;
}

.clipped {
  line-height: 1.4;
}
</style>
