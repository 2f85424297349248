<script setup lang="ts">
import { isMessageKey, t } from '@renderer/locales/i18n'
import AppDialog from './AppDialog.vue'
import type { Question } from './notices'

const props = defineProps<{ question: Question }>()

/** A question may have its own words for `cancel`, and a `no` that does something too. */
function words(part: 'title' | 'body' | 'yes' | 'no' | 'cancel'): string | undefined {
  const key = `ask.${props.question.key}.${part}`
  return isMessageKey(key) ? t(key, props.question.named) : undefined
}
</script>

<template>
  <AppDialog :title="words('title') ?? ''" @close="question.answer(null)">
    <p>{{ words('body') }}</p>
    <p v-for="note in question.notes" :key="note">{{ note }}</p>
    <template #actions>
      <button type="button" class="button" data-safe @click="question.answer(null)">
        {{ words('cancel') ?? t('app.cancel') }}
      </button>
      <button v-if="words('no')" type="button" class="button" @click="question.answer(false)">
        {{ words('no') }}
      </button>
      <button type="button" class="button primary" @click="question.answer(true)">{{ words('yes') }}</button>
    </template>
  </AppDialog>
</template>
