<script setup lang="ts">
import { computed, onMounted, useTemplateRef } from 'vue'
import { must } from '@core/base/result'
import type { GameView } from '@core/engine/shared/view'
import type { PlayerInfo, TableView } from '@core/party/shared/view'
import { STALEMATE_MOVES } from '@core/rules/options'
import { t } from '@renderer/locales/i18n'
import TableBadge from '@renderer/session/TableBadge.vue'
import LastMove from './LastMove.vue'

/** `players` are in the order of their seats, and `places` in that of finishing. */
const props = defineProps<{ table: TableView; view: GameView; players: PlayerInfo[]; places: PlayerInfo[] }>()

const won = computed(() => {
  const { id, name } = must(props.places[0])
  return t(id === props.table.you.id ? 'results.youWin' : 'results.theyWin', { name })
})
/** Where the last one left loses, that is what the game was played to find out. */
const lost = computed(() => {
  if (props.view.rules.ending !== 'lastLeft') return null
  const { id, name } = must(props.places.at(-1))
  return t(id === props.table.you.id ? 'results.youLose' : 'results.theyLose', { name })
})
/** The table's number, unless the reader played at it. */
const otherTable = computed(() => (props.view.own ? undefined : props.table.round?.table))

const heading = useTemplateRef('heading')
onMounted(() => document.querySelector('[role=dialog]') ?? heading.value?.focus({ preventScroll: true }))
</script>

<template>
  <div class="verdict">
    <h2 ref="heading" tabindex="-1">{{ lost ?? won }}</h2>
    <p v-if="lost || otherTable" class="also row">
      <TableBadge v-if="otherTable" :table="otherTable" />
      <span v-if="lost" class="clipped">{{ won }}</span>
    </p>
    <p v-if="view.stalemate" class="quiet">
      {{ t(view.deadlock ? 'results.deadlock' : 'results.stalemate', { moves: STALEMATE_MOVES }) }}
    </p>
    <LastMove v-else :names="players.map(({ name }) => name)" />
  </div>
</template>

<style scoped>
.verdict {
  --last-card: 2rem;

  text-align: center;
}

h2 {
  max-height: 2.4em;
  margin-bottom: 0.2rem;
  overflow: hidden;
  font-size: 1.6rem;
  overflow-wrap: anywhere;
}

.also {
  justify-content: center;
  margin-bottom: 0.3em;
  color: var(--brass);
  font-weight: 700;
}

.table-badge {
  font-size: 0.85em;
}

[data-shape='wide'] .verdict {
  --last-card: 3.2rem;

  font-size: 1.2rem;
}

[data-shape='wide'] h2 {
  font-size: 3rem;
}
</style>
