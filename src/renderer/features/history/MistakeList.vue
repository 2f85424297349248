<script setup lang="ts">
import { moveInWords } from '@renderer/features/game'
import { t } from '@renderer/locales/i18n'
import { labels } from '@renderer/locales/prose'
import { costInWords } from './mistake-words'
import type { Mistake } from './past-game'
import { reasonInWords } from './reason-words'

defineProps<{ mistakes: Mistake[]; step: number; names: string[] }>()
defineEmits<{ choose: [step: number] }>()
</script>

<template>
  <ol :aria-label="t('review.slips')">
    <li v-for="(mistake, rank) in mistakes" :key="mistake.step">
      <button
        type="button"
        class="row"
        :aria-current="mistake.step === step"
        @click="$emit('choose', mistake.step)"
      >
        <span class="tag warning">{{ rank + 1 }}</span>
        <span class="words">
          <b>{{ reasonInWords(mistake.reason, mistake, names) }}</b>
          <span class="quiet">
            {{ labels([moveInWords('made', mistake.made, names), moveInWords('best', mistake.best, names)]) }}
          </span>
        </span>
        <b class="cost" dir="ltr">{{ costInWords(mistake) }}</b>
      </button>
    </li>
  </ol>
</template>

<style scoped>
ol {
  display: grid;
  align-content: start;
  gap: 0 0.5rem;
  overflow-y: auto;
  grid-template-columns: 100%;
}

[data-shape='wide'] ol {
  grid-template-columns: repeat(2, minmax(0, 1fr));
}

button {
  width: 100%;
  min-height: var(--touch);
  padding: 0.3rem 0.5rem;
  border-radius: 0.5rem;
  outline-offset: -0.18rem;
  font-variant-numeric: tabular-nums;
  text-align: start;
}

button:is(:hover, [aria-current='true']) {
  background: var(--wash);
}

.words {
  display: grid;
  flex: 1;
  min-width: 0;
  line-height: 1.2;
  overflow-wrap: break-word;
}

.words b {
  font-weight: 600;
}

.quiet {
  font-size: 0.85em;
}

.cost {
  color: var(--brass-light);
  font-size: 1.15em;
}
</style>
