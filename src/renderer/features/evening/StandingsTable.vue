<script setup lang="ts">
import type { PlayerInfo } from '@core/party/shared/view'
import { t } from '@renderer/locales/i18n'
import PlayerAvatar from '@renderer/session/PlayerAvatar.vue'
import type { ShownStanding } from './report'
import './evening-tables.css'

/** With no count of `games` there are only wins, as at a table that was saved before it kept an evening. */
defineProps<{ standings: (PlayerInfo & Partial<ShownStanding>)[]; games?: number; me?: number | null }>()
</script>

<template>
  <div>
    <table class="evening-table">
      <caption class="eyebrow">
        {{
          t('evening.standings')
        }}
      </caption>
      <thead>
        <tr>
          <th scope="col">
            <span class="visually-hidden">{{ t('evening.column.rank') }}</span>
          </th>
          <th scope="col" class="player">{{ t('evening.column.player') }}</th>
          <th scope="col">{{ t('evening.column.wins') }}</th>
          <template v-if="games">
            <th scope="col">{{ t('evening.column.gained') }}</th>
            <th scope="col">{{ t('evening.column.points') }}</th>
          </template>
        </tr>
      </thead>
      <tbody>
        <tr v-for="(line, index) in standings" :key="line.id" :class="{ mine: line.id === me }">
          <td class="quiet">{{ index + 1 }}</td>
          <th scope="row" class="player">
            <span class="row">
              <PlayerAvatar :player="line" :hat="false" />
              <bdi class="clipped" translate="no">{{ line.name }}</bdi>
            </span>
          </th>
          <td>{{ line.wins }}</td>
          <template v-if="games">
            <td class="quiet">{{ line.lastGame === games ? t('evening.gained', line.gained) : '' }}</td>
            <td class="points">{{ line.credit ? t('evening.credited', line) : line.points }}</td>
          </template>
        </tr>
      </tbody>
    </table>
    <p v-if="standings.some(({ credit }) => credit)" class="quiet">{{ t('evening.credit') }}</p>
    <p v-if="games && standings[0]?.points === standings[1]?.points" class="quiet">
      {{ t('evening.level') }}
    </p>
  </div>
</template>

<style scoped>
.points {
  color: var(--brass);
  font: 700 1.2em / 1 var(--font-display);
}

p {
  font-size: 0.8em;
}
</style>
