<script setup lang="ts">
import { computed, shallowRef } from 'vue'
import { nameFault, tidyName } from '@core/base/names'
import { ownFace } from '@core/party/shared/characters'
import { CharacterChoice } from '@renderer/features/lobby'
import { t } from '@renderer/locales/i18n'
import { usePreferences } from '@renderer/session/preferences'
import { refusalInWords } from '@renderer/session/refusals'
import AppDialog from '@renderer/ui/AppDialog.vue'
import NameField from '@renderer/ui/NameField.vue'
import { useShape } from '@renderer/ui/useShape'
import BackChoice from './BackChoice.vue'

const emit = defineEmits<{ close: [] }>()

const preferences = usePreferences()
const { shape } = useShape()
const name = shallowRef(preferences.chosen.name)
const fault = computed(() => (name.value.trim() === '' ? null : nameFault(tidyName(name.value))))

// The character that they were given stays theirs when they type a name.
preferences.change({ character: ownFace(preferences.chosen).character ?? null })

function close(): void {
  if (!fault.value) preferences.change({ name: tidyName(name.value) })
  emit('close')
}
</script>

<template>
  <AppDialog :title="t('home.profile')" wide @close="close">
    <div class="side-by-side">
      <form class="stack" @submit.prevent="fault || close()">
        <NameField v-model="name" :fault="fault && refusalInWords(fault)" />
        <p class="quiet">{{ t('home.nameOptional') }}</p>
        <CharacterChoice :name="name" :compact="shape !== 'wide'" />
      </form>
      <BackChoice />
    </div>
    <template #actions>
      <button type="button" class="button primary" :disabled="fault !== null" @click="close">
        {{ t('character.done') }}
      </button>
    </template>
  </AppDialog>
</template>

<style scoped>
form {
  --gap: 0.4rem;
}

p {
  font-size: 0.9rem;
}
</style>
