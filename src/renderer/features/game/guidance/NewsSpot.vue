<script setup lang="ts">
import { onMounted, onScopeDispose, useTemplateRef } from 'vue'
import { newsTarget } from '@renderer/session/news'

/** Away from the table there is no log to cover, so news that is `inFlow` makes room for itself. */
defineProps<{ inFlow?: boolean }>()

const spot = useTemplateRef('spot')
onMounted(() => (newsTarget.value = spot.value))
onScopeDispose(() => (newsTarget.value = null))
</script>

<template>
  <div ref="spot" class="news-spot" :class="{ 'in-flow': inFlow }" />
</template>

<style scoped>
/* Over the log, and out of the flow, so that news moves nothing. */
.news-spot {
  position: absolute;
  z-index: 29;
  display: flex;
  flex-direction: column;
  justify-content: flex-end;
  gap: 0.2rem;
  font-size: 0.82rem;
  line-height: 1.1;
  grid-area: log;
  inset: 0;
  pointer-events: none;
}

.in-flow {
  position: static;
  align-self: center;
  max-width: 36rem;
}

.news-spot :deep(p) {
  padding-block: 0.2rem;
  padding-inline: 0.6rem 0;
}

.news-spot :deep(p:last-child) {
  padding: 0.6rem;
}

[data-shape='tall'] .news-spot {
  flex-direction: row;
  align-items: flex-end;
}

[data-shape='tall'] .news-spot > :deep(*) {
  flex: 1;
}

[data-shape='tall'] .news-spot :deep(p:not(:last-child)) {
  padding-block: 0;
}

[data-shape='flat'] .game-table:not(.watched) .news-spot {
  grid-row-end: tip;
}

[data-shape='wide'] .news-spot {
  margin-right: 0.8rem;
  font-size: 1.1rem;
}
</style>
