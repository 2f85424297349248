<script setup lang="ts">
import { computed, watch } from 'vue'
import type { TableView } from '@core/party/shared/view'
import { t } from '@renderer/locales/i18n'
import IconButton from '@renderer/ui/IconButton.vue'
import { frontmost } from '@renderer/ui/useFrontmost'
import { useShape } from '@renderer/ui/useShape'
import { isStillTrue, mustBeRead, newsTarget, useNews } from './news'
import { newsInWords } from './news-words'
import { useVisit } from './visit'

/** More would bury the table. The rest wait their turn. */
const MOST_SHOWN = 2

const props = defineProps<{ table: TableView }>()

const visit = useVisit()
const news = useNews()
const shown = computed(() => news.items.filter((item) => isStillTrue(item, props.table)).slice(-MOST_SHOWN))
const { zoomed } = useShape()
/** The target may be out of sight: behind a dialog, or far down a zoomed page. */
const target = computed(() => (frontmost.value || zoomed.value ? null : newsTarget.value))

// For good, or word of a removal would come back each time that its reader stood up.
watch(
  () => props.table,
  (table) => news.keepOnly((item) => isStillTrue(item, table)),
)
</script>

<template>
  <Teleport :to="target ?? 'body'" :disabled="!target">
    <div v-for="item in shown" :key="item.id" class="news row" role="alert">
      <p>{{ newsInWords(item, visit.shown, table.you.id) }}</p>
      <IconButton
        v-if="table.you.id !== null || mustBeRead(item, table)"
        icon="close"
        :label="t('app.dismiss')"
        @click="news.dismiss(item)"
      />
    </div>
  </Teleport>
</template>

<style scoped>
.news {
  gap: 0;
  border-radius: 0.8rem;
  background: var(--note);
  box-shadow: 0 0.4rem 1.2rem var(--shade);
  color: var(--ink);
  font-weight: 650;
  animation: appear 0.2s var(--ease);
  overflow-wrap: anywhere;
  pointer-events: auto;
}

p {
  flex: 1;
  padding: 0.5rem 0.9rem;
}

.button:focus-visible {
  outline-color: var(--ink);
  outline-offset: -0.3rem;
}
</style>
