<script setup lang="ts">
import { useId } from 'vue'
import { t } from '@renderer/locales/i18n'

defineProps<{ fault: string | null }>()
const code = defineModel<string>({ required: true })
const id = useId()
</script>

<template>
  <div class="stack code-field">
    <label :for="id">{{ t('code.label') }}</label>
    <input
      :id="id"
      v-model="code"
      class="field"
      dir="ltr"
      autocomplete="off"
      autocapitalize="characters"
      spellcheck="false"
      enterkeyhint="go"
      :aria-invalid="fault !== null"
      :aria-describedby="`${id}-note`"
    />
    <p v-if="fault" :id="`${id}-note`" class="fault" role="alert">{{ fault }}</p>
    <p v-else :id="`${id}-note`" class="quiet">{{ t('code.note') }}</p>
  </div>
</template>

<style scoped>
.code-field {
  --gap: 0.4rem;

  text-align: start;
}

.field {
  font-weight: 800;
  letter-spacing: 0.2em;
  text-transform: uppercase;
}
</style>
