<script setup lang="ts">
import { computed } from 'vue'
import type { ForfeitCount } from '@core/party/shared/evening'
import { t } from '@renderer/locales/i18n'
import { withShownNames } from '@renderer/session/names'
import PlayerAvatar from '@renderer/session/PlayerAvatar.vue'
import '@renderer/ui/styles/score-table.css'

const props = defineProps<{ counts: ForfeitCount[] }>()

const lines = computed(() => withShownNames(props.counts.map((count) => ({ ...count, level: null }))))
</script>

<template>
  <table class="score-table">
    <caption class="eyebrow">
      {{
        t('forfeits.title')
      }}
    </caption>
    <thead>
      <tr>
        <th scope="col" class="player">{{ t('evening.column.player') }}</th>
        <th scope="col">{{ t('forfeits.column.drawn') }}</th>
        <th scope="col">{{ t('forfeits.column.passed') }}</th>
      </tr>
    </thead>
    <tbody>
      <tr v-for="line in lines" :key="line.id">
        <th scope="row" class="player">
          <span class="row">
            <PlayerAvatar :player="line" :hat="false" />
            <bdi class="clipped" translate="no">{{ line.name }}</bdi>
          </span>
        </th>
        <td>{{ line.drawn }}</td>
        <td>{{ line.passed }}</td>
      </tr>
    </tbody>
  </table>
</template>
