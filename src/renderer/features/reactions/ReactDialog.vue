<script setup lang="ts">
import { EXPRESSIONS, PHRASES, type Reaction } from '@core/party/shared/characters'
import { t } from '@renderer/locales/i18n'
import { useDialogs } from '@renderer/session/dialogs'
import PlayerAvatar from '@renderer/session/PlayerAvatar.vue'
import { usePreferences } from '@renderer/session/preferences'
import { useVisit } from '@renderer/session/visit'
import AppDialog from '@renderer/ui/AppDialog.vue'
import ToggleSwitch from '@renderer/ui/ToggleSwitch.vue'
import { faceOf } from './faces'

const visit = useVisit()
const dialogs = useDialogs()
const preferences = usePreferences()

function react(reaction: Reaction): void {
  dialogs.close('react')
  void visit.ask({ type: 'react', reaction })
}
</script>

<template>
  <AppDialog :title="t('react.title')">
    <div class="faces">
      <button
        v-for="(expression, index) in EXPRESSIONS"
        :key="expression"
        type="button"
        :aria-label="t(`react.words.${expression}`)"
        :data-safe="index === 0 ? '' : undefined"
        @click="react(expression)"
      >
        <PlayerAvatar :player="faceOf(visit.me)" :expression="expression" :hat="false" />
      </button>
    </div>
    <div class="phrases">
      <button v-for="phrase in PHRASES" :key="phrase" type="button" class="button" @click="react(phrase)">
        {{ t(`react.words.${phrase}`) }}
      </button>
    </div>
    <ToggleSwitch
      :label="t('react.shown')"
      :model-value="preferences.chosen.reactions"
      @update:model-value="preferences.change({ reactions: $event })"
    />
  </AppDialog>
</template>

<style scoped>
.faces,
.phrases {
  display: grid;
  gap: 0.5rem;
  grid-template-columns: repeat(3, 1fr);
}

.phrases {
  grid-template-columns: repeat(2, 1fr);
}

.faces button {
  border-radius: 1rem;
  font-size: 2.4rem;
  line-height: 0;
}

[data-shape='flat'] .faces {
  grid-template-columns: repeat(6, 1fr);
}

[data-shape='flat'] .faces button {
  font-size: max(24px, 1.7rem);
}

[data-shape='flat'] .phrases {
  grid-template-columns: repeat(3, 1fr);
}

.phrases .button {
  padding: 0 0.4rem;
}
</style>
