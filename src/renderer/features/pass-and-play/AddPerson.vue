<script setup lang="ts">
import { shallowRef, useId, watch } from 'vue'
import { nameFault, tidyName } from '@core/base/names'
import type { Character } from '@core/party/shared/characters'
import { t } from '@renderer/locales/i18n'
import NameOffers from '@renderer/session/NameOffers.vue'
import { refusalInWords } from '@renderer/session/refusals'
import { useVisit } from '@renderer/session/visit'
import AppIcon from '@renderer/ui/AppIcon.vue'

const visit = useVisit()
const id = useId()
const name = shallowRef('')
const fault = shallowRef<string | null>(null)

watch(name, () => (fault.value = null))

async function add(): Promise<void> {
  const typed = name.value
  const refusal = nameFault(tidyName(typed))
  if (refusal) return void (fault.value = refusalInWords(refusal))
  // Cleared at once, so that a second Enter does not seat them twice.
  name.value = ''
  if (!(await visit.ask({ type: 'addPerson', name: typed }))) name.value ||= typed
}

function addRegular(regular: string, character: Character | null): void {
  name.value = ''
  void visit.ask({ type: 'addPerson', name: regular, character })
}
</script>

<template>
  <form class="row" @submit.prevent="add">
    <input
      v-model="name"
      class="field"
      dir="auto"
      autocomplete="off"
      :aria-label="t('pass.name')"
      :placeholder="t('pass.name')"
      :aria-invalid="fault !== null"
      :aria-describedby="fault ? id : undefined"
    />
    <button type="submit" class="button"><AppIcon name="plus" />{{ t('pass.add') }}</button>
  </form>
  <p v-if="fault" :id="id" class="fault" role="alert">{{ fault }}</p>
  <NameOffers :typed="name" @choose="addRegular" />
</template>

<style scoped>
form {
  flex-wrap: wrap;
}

.field {
  flex: 99 1 9.5rem;
  min-width: 0;
}

.button {
  flex: 1 0 auto;
}
</style>
