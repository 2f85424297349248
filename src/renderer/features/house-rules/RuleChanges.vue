<script setup lang="ts">
import { computed } from 'vue'
import type { Rules } from '@core/rules/presets'
import { t } from '@renderer/locales/i18n'
import { baseOf, changesInWords } from './option-words'
import { setName } from './rule-words'

const props = defineProps<{ rules: Rules }>()

const changes = computed(() => changesInWords(props.rules))
</script>

<template>
  <div v-if="changes.length > 0" class="changes">
    <b>{{ t('editor.changes', { preset: setName(baseOf(rules)) }) }}</b>
    <ul>
      <li v-for="change in changes" :key="change">{{ change }}</li>
    </ul>
  </div>
</template>

<style scoped>
.changes {
  padding: 0.5rem 0.8rem;
  border-inline-start: 0.25rem solid var(--brass);
  border-radius: 0.5rem;
  background: var(--night);
  font-size: 0.9rem;
}

b {
  color: var(--brass);
}
</style>
