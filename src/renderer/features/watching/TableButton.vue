<script setup lang="ts">
import { shallowRef } from 'vue'
import type { TableView } from '@core/party/shared/view'
import TableBadge from '@renderer/session/TableBadge.vue'
import { onDemand } from '@renderer/ui/on-demand'
import { stakeAt } from './stake'

/** Names the table that is shown, in the bar, and opens the list of them all. */
defineProps<{ table: number; view: TableView }>()

const TablesDialog = onDemand(() => import('./TablesDialog.vue'))

const isOpen = shallowRef(false)
</script>

<template>
  <button type="button" class="table-button" aria-haspopup="dialog" @click="isOpen = true">
    <span class="lines">
      <TableBadge :table="table" />
      <span v-if="stakeAt(table, view)" class="stake clipped">{{ stakeAt(table, view) }}</span>
    </span>
  </button>
  <TablesDialog v-if="isOpen" @close="isOpen = false" />
</template>

<style scoped>
.table-button {
  display: flex;
  align-items: center;
  justify-content: center;
  min-width: var(--touch);
  min-height: var(--touch);
  border-radius: 0.8rem;
  font-size: 0.85rem;
}

.lines {
  display: flex;
  flex-direction: column;
  min-width: 0;
  margin-inline: 0.4rem;
}

.lines .table-badge {
  line-height: 1.15;
  white-space: normal;
}

.stake {
  color: var(--brass);
  font-size: 0.85em;
  font-weight: 700;
}

/* The bar runs down the side. */
[data-shape='flat'] .lines {
  margin: 0;
  writing-mode: vertical-rl;
}

[data-shape='flat'] .table-badge {
  padding: 0.65em 0.1em;
}

[data-shape='wide'] .table-button {
  font-size: 1rem;
}
</style>
