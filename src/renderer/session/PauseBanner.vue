<script setup lang="ts">
import { computed } from 'vue'
import type { TableView } from '@core/party/shared/view'
import { t } from '@renderer/locales/i18n'
import { useDialogs } from './dialogs'
import { useVisit } from './visit'

const props = defineProps<{ table: TableView }>()

const visit = useVisit()
const dialogs = useDialogs()
const words = computed(() => {
  const { held, you } = props.table
  if (!held || visit.status !== 'online' || visit.isUndecided) return null
  // A pause is often for reading the rules, which this would cover.
  if (dialogs.open.length > 0) return null
  if (held.player === you.id && (you.id !== null || you.owner)) return t('pause.byYou')
  const pauser = visit.shown.find(({ id }) => id === held.player)
  return pauser ? t('pause.byThem', { name: pauser.name }) : t('pause.byHost')
})
</script>

<template>
  <div v-if="words" class="pause row" role="alert">
    <p>{{ words }}</p>
    <button
      v-if="table.game?.own || table.you.owner"
      type="button"
      class="button primary"
      @click="visit.ask({ type: 'pause', paused: false })"
    >
      {{ t('pause.resume') }}
    </button>
  </div>
</template>

<style scoped>
.pause {
  min-height: var(--touch);
  padding-block: 0.3rem;
  padding-inline: 1rem 0.4rem;
  border: 1px solid var(--brass);
  border-radius: 1.8rem;
  background: var(--night);
  box-shadow: 0 0.3rem 1rem var(--shade);
  font-weight: 700;
  pointer-events: auto;
}

p {
  min-width: 0;
  padding-inline-end: 0.5rem;
  overflow-wrap: anywhere;
}

.button {
  flex: none;
}
</style>
