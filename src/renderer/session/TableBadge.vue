<script setup lang="ts">
import { tableColour, tableTitle } from './tables'

defineProps<{ table: number }>()
</script>

<template>
  <span class="table-badge" :style="{ background: tableColour(table) }">{{ tableTitle(table) }}</span>
</template>

<style scoped>
.table-badge {
  display: inline-block;
  padding: 0.1em 0.65em;
  border: 1px solid transparent;
  border-radius: 1em;
  color: #15120e;
  font-weight: 700;
  white-space: nowrap;
}
</style>
