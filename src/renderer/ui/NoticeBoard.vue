<script setup lang="ts">
import { t } from '@renderer/locales/i18n'
import IconButton from './IconButton.vue'
import { useNotices } from './notices'
import { frontmost } from './useFrontmost'

const notices = useNotices()
</script>

<template>
  <!-- A dialog shuts out all that is not inside it, from fingers, keys and screen readers alike. -->
  <Teleport :to="frontmost ?? 'body'" :disabled="!frontmost">
    <aside :aria-label="t('app.notices')" aria-live="assertive">
      <div class="warnings stack">
        <slot />
        <div v-for="warning in notices.warnings" :key="warning" class="warning fault row" role="alert">
          <p>{{ warning }}</p>
          <IconButton icon="close" :label="t('app.dismiss')" @click="notices.dismiss(warning)" />
        </div>
      </div>
      <p v-if="notices.toast" :key="notices.toast.id" class="toast" role="alert">{{ notices.toast.text }}</p>
      <p class="visually-hidden">{{ notices.announcements.assertive }}</p>
      <p class="visually-hidden" aria-live="polite">{{ notices.announcements.polite }}</p>
    </aside>
  </Teleport>
</template>

<style scoped>
.warnings,
.toast {
  position: fixed;
  z-index: 50;
  width: fit-content;
  max-width: min(36rem, 100% - 1rem);
  margin: auto;
  inset-inline: 0;
}

.warnings {
  --gap: 0.4rem;

  top: 3.25rem;
  align-items: center;
  pointer-events: none;
}

.warnings > :deep(*) {
  max-width: 100%;
}

.warning {
  padding-inline-end: 0.2rem;
  box-shadow: 0 0.4rem 1.2rem var(--shade);
  animation: appear 0.2s var(--ease);
  pointer-events: auto;
}

.toast {
  bottom: 36%;
  padding: 0.55rem 1.1rem;
  border: 0.12rem solid var(--ember);
  border-radius: 1.3rem;
  background: var(--night);
  box-shadow: 0 0.4rem 1.2rem var(--shade);
  font-size: 1.1rem;
  font-weight: 700;
  text-align: center;
  animation: appear 0.2s var(--ease);
  pointer-events: none;
}

[data-shape='tall'] .toast {
  bottom: 32%;
}
</style>
