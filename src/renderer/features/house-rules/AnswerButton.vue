<script setup lang="ts">
import { ToggleGroupItem } from 'reka-ui'
import { t } from '@renderer/locales/i18n'

/** One answer, with the cards that show it in its slot. */
defineProps<{ value: string; label: string; note?: string; usual?: boolean }>()
</script>

<template>
  <ToggleGroupItem :value="value" as-child>
    <button type="button" class="answer row">
      <span v-if="$slots.default" class="cards"><slot /></span>
      <span class="words">
        <b>{{ label }}</b>
        <small v-if="note" class="quiet">{{ note }}</small>
      </span>
      <span v-if="usual" class="tag bright">{{ t('questions.usual') }}</span>
    </button>
  </ToggleGroupItem>
</template>

<style scoped>
.answer {
  position: relative;
  flex: 1 0 auto;
  gap: 0.75rem;
  min-height: var(--touch);
  max-height: 7.5rem;
  padding: 0.35rem 0.7rem;
  border: 1px solid var(--edge);
  border-radius: 0.9rem;
  background: var(--night);
  text-align: start;
}

.answer[data-state='on'] {
  border-color: var(--brass);
  background: linear-gradient(var(--wash), var(--wash)) var(--night);
  box-shadow: inset 0 0 0 2px var(--brass);
}

@media (hover: hover) {
  .answer:hover {
    border-color: var(--brass);
  }
}

.cards {
  display: flex;
  flex: none;
  align-items: center;
  gap: 0.2rem;
}

.cards > :deep(.playing-card) {
  width: var(--answer-card, 2.9rem);
}

.words {
  flex: 1;
  min-width: 0;
  line-height: 1.2;
}

b {
  font-size: 1.05rem;
}

small {
  display: block;
  font-size: 0.82rem;
}

[data-state='on'] small {
  color: inherit;
}

.tag {
  position: absolute;
  top: -0.55em;
  inset-inline-end: 0.8rem;
}
</style>
