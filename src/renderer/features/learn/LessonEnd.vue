<script setup lang="ts">
import { onMounted, useTemplateRef } from 'vue'
import { t } from '@renderer/locales/i18n'
import { useOwnTables } from '@renderer/session/own-tables'
import { useVisit } from '@renderer/session/visit'
import { useAnnouncement } from '@renderer/ui/notices'

const props = defineProps<{ hasWon: boolean }>()
defineEmits<{ again: []; close: [] }>()

const visit = useVisit()
const ownTables = useOwnTables()
const onward = useTemplateRef('onward')
const heading = (): string => t(props.hasWon ? 'results.youWin' : 'learn.lost')

useAnnouncement(heading)
onMounted(() => onward.value?.focus())
</script>

<template>
  <section class="lesson-end panel stack" :aria-label="t('results.label')">
    <h2>{{ heading() }}</h2>
    <p>{{ t('learn.ready') }}</p>
    <div class="row">
      <button type="button" class="button" @click="$emit('again')">{{ t('learn.again') }}</button>
      <button
        ref="onward"
        type="button"
        class="button primary"
        @click="visit.table ? $emit('close') : ownTables.playSolo()"
      >
        {{ t(visit.table ? 'practice.toTable' : 'home.playSolo') }}
      </button>
    </div>
  </section>
</template>

<style scoped>
.lesson-end {
  --gap: 0.5rem;

  z-index: 20;
  width: 26rem;
  max-width: 100%;
  border: 1px solid var(--brass);
  background: var(--night);
  text-align: center;
  animation: appear 0.3s var(--ease);
  grid-area: mine / 1 / -1 / -1;
  align-self: flex-end;
  justify-self: center;
}

h2 {
  color: var(--brass);
  font-size: 1.7rem;
}

.button {
  flex: 1 1 auto;
}
</style>
