<script setup lang="ts">
import { t } from '@renderer/locales/i18n'
import PlayerAvatar from '@renderer/session/PlayerAvatar.vue'
import type { ShownStanding } from './report'
import '@renderer/ui/styles/score-table.css'

defineProps<{ standings: ShownStanding[] }>()

const recordOf = (one: ShownStanding, other: ShownStanding): { ahead: number; behind: number } => ({
  ahead: one.ahead[other.id] ?? 0,
  behind: other.ahead[one.id] ?? 0,
})
</script>

<template>
  <div class="head-to-head" tabindex="0" role="group" :aria-label="t('evening.headToHead')">
    <table class="score-table">
      <caption class="visually-hidden">
        {{
          t('evening.headToHead')
        }}
      </caption>
      <thead>
        <tr>
          <td />
          <th v-for="other in standings" :key="other.id" scope="col" :title="other.name">
            <PlayerAvatar :player="other" :hat="false" />
            <span class="visually-hidden">{{ other.name }}</span>
          </th>
        </tr>
      </thead>
      <tbody>
        <tr v-for="one in standings" :key="one.id">
          <th scope="row" class="player clipped">
            <bdi translate="no">{{ one.name }}</bdi>
          </th>
          <td
            v-for="other in standings"
            :key="other.id"
            :class="recordOf(one, other).ahead > recordOf(one, other).behind ? 'leads' : 'quiet'"
          >
            {{ one === other ? '' : t('evening.record', recordOf(one, other)) }}
          </td>
        </tr>
      </tbody>
    </table>
    <p class="quiet">{{ t('evening.headToHeadNote') }}</p>
  </div>
</template>

<style scoped>
.head-to-head {
  position: relative;
  overflow-x: auto;
}

.score-table .player {
  min-width: 5em;
}

thead .avatar {
  font-size: 1.1em;
}

.leads {
  color: var(--brass);
  font-weight: 800;
}

p {
  font-size: 0.8em;
}
</style>
