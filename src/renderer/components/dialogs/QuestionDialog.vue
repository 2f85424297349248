<script setup lang="ts">
import { t, te } from '../../i18n'
import type { Question } from '../../stores/notices'
import AppDialog from '../ui/AppDialog.vue'

const props = defineProps<{ question: Question }>()

const words = (part: string): string => t(`ask.${props.question.key}.${part}`, props.question.named)
</script>

<template>
  <AppDialog :title="words('title')" @close="question.answer(null)">
    <p>{{ words('body') }}</p>
    <template #actions>
      <button type="button" class="button" @click="question.answer(false)">
        {{ te(`ask.${question.key}.no`) ? words('no') : t('app.cancel') }}
      </button>
      <button type="button" class="button primary" @click="question.answer(true)">{{ words('yes') }}</button>
    </template>
  </AppDialog>
</template>
