<script setup lang="ts">
import { t } from '@renderer/locales/i18n'
import { useVisit } from '@renderer/session/visit'
import { useAnnouncement } from '@renderer/ui/notices'

const visit = useVisit()

useAnnouncement(() => t('pass.hideWhenDone'))
</script>

<template>
  <div class="hiding">
    <button
      type="button"
      class="button primary"
      data-action="curtain"
      @click="visit.ask({ type: 'curtain', player: null })"
    >
      {{ t('pass.hide') }}
    </button>
  </div>
</template>

<style>
/* Out of turn there is nothing to draw or pick up, and this takes their place. */
.game-table.passing .actions {
  display: none;
}
</style>

<style scoped>
.hiding {
  position: relative;
  z-index: 4;
  grid-area: actions;
  place-self: center;
}

[data-shape='wide'] .hiding {
  padding-inline-start: 1.25rem;
  font-size: 1.1rem;
  justify-self: start;
}

[data-shape='flat'] .button {
  padding-block: 0.4em;
  white-space: normal;
}
</style>
