<script setup lang="ts">
import { useElementSize } from '@vueuse/core'
import { computed, useTemplateRef } from 'vue'
import type { Evening } from '@core/party/shared/evening'
import type { PlayerInfo } from '@core/party/shared/view'
import { t } from '@renderer/locales/i18n'
import PlayerAvatar from '@renderer/session/PlayerAvatar.vue'
import { useShape } from '@renderer/ui/useShape'
import { type ShownStanding, wasWonInFinal } from './report'
import { layOutStandings } from './standings-layout'
import '@renderer/ui/styles/score-table.css'

const LARGEST_REM = 1.5

const props = defineProps<{
  standings: (PlayerInfo & Partial<ShownStanding>)[]
  /** Without it there are only wins, as at a table that was saved before it kept an evening. */
  evening?: Evening
  me?: number | null
  /** It fills a box of a set height and never scrolls, in as many columns as that takes. */
  fitted?: boolean
}>()

const { rem } = useShape()
const { width, height } = useElementSize(useTemplateRef('area'))
const layout = computed(() =>
  props.fitted
    ? layOutStandings(props.standings.length, width.value, height.value, LARGEST_REM * rem.value)
    : null,
)
/** A table that has finished is scored before its round is counted. */
const latest = computed(() => Math.max(...props.standings.map(({ lastGame = 0 }) => lastGame)))
const notes = computed(() => {
  const { evening, standings } = props
  if (!evening) return []
  const isLevel = standings.length > 1 && standings[0]?.points === standings[1]?.points
  return [
    standings.some(({ credit }) => credit) && t('evening.credit'),
    wasWonInFinal(evening) ? t('evening.byFinal') : isLevel && t('evening.level'),
  ].filter((note) => note !== false)
})
</script>

<template>
  <div class="standings" :class="{ fitted, 'in-columns': layout && layout.columns > 1 }">
    <div ref="area" class="area">
      <!-- The roles are spelt out, since some browsers forget them once a table is laid out as a grid. -->
      <table
        class="score-table"
        role="table"
        :style="layout && { fontSize: `${layout.fontSize}px`, '--rows': layout.rows }"
      >
        <caption class="eyebrow">
          {{
            t('evening.standings')
          }}
        </caption>
        <thead :class="{ 'visually-hidden': layout && layout.columns > 1 }">
          <tr role="row">
            <th scope="col">
              <span class="visually-hidden">{{ t('evening.column.rank') }}</span>
            </th>
            <th scope="col" class="player">{{ t('evening.column.player') }}</th>
            <th scope="col">{{ t('evening.column.wins') }}</th>
            <template v-if="evening">
              <th scope="col">{{ t(evening.tables ? 'evening.column.round' : 'evening.column.gained') }}</th>
              <th scope="col">{{ t('evening.column.points') }}</th>
            </template>
          </tr>
        </thead>
        <tbody>
          <tr
            v-for="(line, index) in standings"
            :key="line.id"
            role="row"
            :class="{ mine: line.id === me }"
            :aria-current="line.id === me || undefined"
          >
            <td role="cell" class="rank quiet">{{ index + 1 }}</td>
            <th role="rowheader" scope="row" class="player">
              <span class="row">
                <PlayerAvatar :player="line" :hat="false" />
                <bdi class="clipped" translate="no">{{ line.name }}</bdi>
              </span>
            </th>
            <td role="cell" :class="{ 'visually-hidden': layout && layout.columns > 1 }">{{ line.wins }}</td>
            <template v-if="evening">
              <td role="cell" class="gained quiet">
                {{ line.lastGame === latest ? t('evening.gained', line.gained) : '' }}
              </td>
              <td role="cell" class="points">
                {{ line.credit ? t('evening.credited', line) : line.points }}
              </td>
            </template>
          </tr>
        </tbody>
      </table>
    </div>
    <p v-for="note in notes" :key="note" class="quiet">{{ note }}</p>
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

/* One's own line stays in sight, however far a long list is scrolled. */
.standings:not(.fitted) .mine > * {
  position: sticky;
  z-index: 1;
  top: -1px;
  bottom: -1px;
  background: linear-gradient(var(--line), var(--line)) var(--night);
}

.mine bdi {
  text-decoration: underline;
  text-decoration-color: var(--brass);
}

.fitted {
  --row-padding: 0;

  display: flex;
  flex: 1;
  flex-direction: column;
  min-width: 0;
  height: 100%;
  min-height: 0;
  font-size: 1.1rem;
}

.fitted .area {
  position: relative;
  flex: 1;
}

/* The heights and widths from here on are those of standings-layout.ts. */
.fitted table {
  position: absolute;
  top: 50%;
  left: 0;
  transform: translateY(-50%);
}

.fitted caption {
  height: 2em;
  font-size: 0.8em;
}

.fitted tbody tr {
  height: 1.9em;
}

.fitted .row {
  gap: 0.45em;
}

.in-columns table,
.in-columns caption {
  display: block;
}

.in-columns tbody {
  display: grid;
  column-gap: 1em;
  grid-auto-columns: minmax(0, 1fr);
  grid-auto-flow: column;
  grid-template-rows: repeat(var(--rows), auto);
}

.in-columns tbody tr {
  display: flex;
  align-items: center;
}

.in-columns tbody tr > * {
  flex: none;
  padding: 0 0.15em;
  text-align: end;
}

.in-columns tbody tr > .player {
  flex: 1;
  min-width: 0;
  max-width: none;
  padding: 0 0.3em;
  text-align: start;
}

.in-columns .rank {
  width: 1.6em;
}

.in-columns .gained {
  font-size: 0.8em;
}

.in-columns .points {
  min-width: 1.8em;
}
</style>
