<script setup lang="ts">
import type { TableView } from '@core/party/shared/view'
import { t } from '@renderer/locales/i18n'
import { listed } from '@renderer/locales/prose'
import { useVisit } from '@renderer/session/visit'

const PRIZES = ['title', 'hat'] as const

defineProps<{ finalists: NonNullable<TableView['finalists']> }>()

const visit = useVisit()
const named = (ids: number[]): string =>
  listed(ids.flatMap((id) => visit.shown.find((player) => player.id === id)?.name ?? []))
</script>

<template>
  <div class="finals-note" role="group" :aria-label="t('results.finals.next')">
    <h3 class="eyebrow">{{ t('results.finals.next') }}</h3>
    <p v-for="prize in PRIZES" :key="prize">
      <b>{{ t(`results.finals.${prize}`) }}</b> {{ named(finalists[prize]) }}
    </p>
  </div>
</template>

<style scoped>
.finals-note {
  padding: 0.4em 0.7em;
  border: 1px solid var(--brass-dark);
  border-radius: 0.7em;
  background: var(--glass);
  font-size: 0.85rem;
  line-height: 1.25;
  overflow-wrap: anywhere;
}

[data-shape='wide'] .finals-note {
  font-size: 1.2rem;
}

.eyebrow {
  font-size: 0.85em;
}
</style>
