<script setup lang="ts">
defineProps<{ label: string }>()
</script>

<template>
  <!-- Not a dialog: the game goes on around it, so a stranger's request cannot stop anyone from playing. -->
  <section class="notice-card stack" :aria-label="label">
    <div class="stack" role="alert"><slot /></div>
    <div class="row"><slot name="actions" /></div>
  </section>
</template>

<style scoped>
.notice-card {
  --gap: 0.5rem;

  width: 28rem;
  padding: 0.9rem;
  border: 1px solid var(--brass);
  border-radius: var(--radius);
  background: var(--night);
  box-shadow: 0 0.5rem 1.5rem var(--shade);
  overflow-wrap: anywhere;
  pointer-events: auto;
}

.row {
  flex-wrap: wrap;
  justify-content: flex-end;
}
</style>
