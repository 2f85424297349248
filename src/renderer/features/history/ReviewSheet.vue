<script setup lang="ts">
import { onMounted, useTemplateRef } from 'vue'
import type { Review } from '@core/review/shared/review'
import { t } from '@renderer/locales/i18n'
import { isolated } from '@renderer/session/names'
import IconButton from '@renderer/ui/IconButton.vue'
import type { PastGame } from './past-game'
import ReviewPanel from './ReviewPanel.vue'

/** A review with a phone's whole screen to itself, since under the table it could not be read. */
defineProps<{ game: PastGame; review: Review; names: string[] }>()
defineEmits<{ close: []; toTable: [] }>()

const heading = useTemplateRef('heading')
onMounted(() => heading.value?.focus())
</script>

<template>
  <main class="sheet">
    <div class="heading row">
      <IconButton icon="back" :label="t('replay.close')" @click="$emit('close')" />
      <h1 ref="heading" class="clipped" tabindex="-1">
        {{ t('review.title', { name: isolated(names[game.subject] ?? '') }) }}
      </h1>
    </div>
    <ReviewPanel :game="game" :review="review" :names="names" @seek="$emit('toTable')" />
    <button type="button" class="button" @click="$emit('toTable')">{{ t('review.toTable') }}</button>
  </main>
</template>

<style scoped>
.sheet {
  display: flex;
  flex-direction: column;
  gap: 0.4rem;
  width: 100%;
  height: 100%;
  padding: 0 0.75rem 0.6rem;
  background: var(--night);
}

.heading {
  gap: 0;
  margin-inline-start: -0.75rem;
}

h1 {
  outline: none;
  font: 700 1.2rem var(--font-display);
}

.sheet > .button {
  align-self: center;
}
</style>
