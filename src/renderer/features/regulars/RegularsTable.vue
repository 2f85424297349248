<script setup lang="ts">
import { computed, shallowRef } from 'vue'
import type { Regular } from '@core/party/shared/regulars'
import { t } from '@renderer/locales/i18n'
import { portrayed } from '@renderer/session/names'
import PlayerAvatar from '@renderer/session/PlayerAvatar.vue'
import '@renderer/ui/styles/score-table.css'
import { useShape } from '@renderer/ui/useShape'
import FormMarks from './FormMarks.vue'

const FIRST_LISTED = 12
const MORE_LISTED = 100

defineProps<{ regulars: Regular[] }>()
defineEmits<{ open: [name: string] }>()

const { shape } = useShape()
const listed = shallowRef(FIRST_LISTED)
/** A phone has the rest a tap away, on each person's own page. */
const columns = computed(() =>
  shape.value === 'tall'
    ? (['games', 'wins'] as const)
    : (['evenings', 'games', 'wins', 'losses', 'titles'] as const),
)
</script>

<template>
  <table class="score-table" :aria-label="t('regulars.title')">
    <thead>
      <tr>
        <th scope="col">
          <span class="visually-hidden">{{ t('evening.column.rank') }}</span>
        </th>
        <th scope="col" class="player">{{ t('evening.column.player') }}</th>
        <th v-for="column in columns" :key="column" scope="col">{{ t(`regulars.column.${column}`) }}</th>
        <th v-if="shape !== 'tall'" scope="col">{{ t('regulars.column.form') }}</th>
        <th scope="col">{{ t('regulars.column.rating') }}</th>
      </tr>
    </thead>
    <tbody>
      <tr v-for="(regular, index) in regulars.slice(0, listed)" :key="regular.name">
        <td class="quiet">{{ index + 1 }}</td>
        <th scope="row" class="player">
          <button type="button" class="row" @click="$emit('open', regular.name)">
            <PlayerAvatar :player="portrayed(regular)" :hat="false" />
            <bdi class="clipped" translate="no">{{ portrayed(regular).name }}</bdi>
          </button>
        </th>
        <td v-for="column in columns" :key="column">{{ regular[column] }}</td>
        <td v-if="shape !== 'tall'"><FormMarks :form="regular.form" /></td>
        <td class="rating">{{ regular.rating }}</td>
      </tr>
    </tbody>
  </table>
  <button v-if="regulars.length > listed" type="button" class="button" @click="listed += MORE_LISTED">
    {{ t('regulars.more') }}
  </button>
</template>

<style scoped>
table {
  --row-padding: 0;
}

[data-shape='wide'] td,
[data-shape='wide'] thead th:not(.player) {
  padding-inline: 0.8rem;
}

[data-shape='tall'] thead th:not(.player) {
  padding-inline: 0.15rem;
  font-size: 0.7rem;
}

.player button {
  gap: 0.55rem;
  width: 100%;
  min-height: var(--touch);
  border-radius: 0.5rem;
  outline-offset: -0.18rem;
  font-weight: 700;
}

.player button .avatar {
  font-size: 1em;
}

bdi {
  text-decoration: underline;
  text-decoration-color: var(--edge);
}

tbody tr:hover {
  background: var(--wash);
}

.rating {
  color: var(--brass);
  font: 700 1.2em / 1 var(--font-display);
}
</style>
