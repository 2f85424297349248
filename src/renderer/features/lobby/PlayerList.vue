<script setup lang="ts">
import { computed } from 'vue'
import { MAX_PLAYERS } from '@core/rules/options'
import type { PlayerInfo, TableView } from '@core/party/shared/view'
import { BackupControls } from '@renderer/features/backup'
import { t } from '@renderer/locales/i18n'
import { isLarge, isPerson } from '@renderer/session/players'
import TableBadge from '@renderer/session/TableBadge.vue'
import { tableTitle } from '@renderer/session/tables'
import { useVisit } from '@renderer/session/visit'
import PlayerRow from './PlayerRow.vue'

interface Group {
  label: string
  /** Its number, if this is one of a round's tables. */
  number?: number
  players: PlayerInfo[]
  isInPlay: boolean
}

const props = defineProps<{ table: TableView; portraits?: boolean }>()

const visit = useVisit()
const isLong = computed(() => visit.shown.length > MAX_PLAYERS)

/** Seats are drawn when a party splits, so its list has oneself first, the others as they came, and then the bots. */
function inLobbyOrder(players: PlayerInfo[]): PlayerInfo[] {
  if (props.table.game || !isLarge(props.table)) return players
  const rankOf = (player: PlayerInfo): number =>
    player.id === props.table.you.id ? 0 : isPerson(player) ? 1 : 2
  return players.toSorted((a, b) => rankOf(a) - rankOf(b) || a.id - b.id)
}

const asShown = (players: PlayerInfo[]): PlayerInfo[] =>
  players.flatMap(({ id }) => visit.shown.find((player) => player.id === id) ?? [])

const groups = computed((): Group[] => {
  const { round, game, waiting } = props.table
  if (!round) {
    const isInPlay = game !== null && game.phase !== 'over'
    return [{ label: t('lobby.players'), players: inLobbyOrder(visit.shown), isInPlay }]
  }
  const tables = visit.tables.map(({ seats, phase }, index) => ({
    label: tableTitle(index + 1),
    number: index + 1,
    players: asShown(seats),
    isInPlay: phase !== 'over',
  }))
  const isOwn = ({ number }: Group): number => Number(number === round.own)
  const latecomers = { label: t('deal.round'), players: asShown(waiting), isInPlay: false }
  return [...tables.sort((a, b) => isOwn(b) - isOwn(a)), ...(waiting.length > 0 ? [latecomers] : [])]
})

const mayHaveBackup = computed(() => {
  const { you, backup, backupAsked } = props.table
  return you.owner && (backup || backupAsked || visit.everyone.some(({ canHost }) => canHost))
})
</script>

<template>
  <div
    v-if="visit.shown.length > 0"
    class="player-list"
    :class="{ long: isLong, portraits }"
    :tabindex="isLong ? 0 : undefined"
    :role="isLong ? 'group' : undefined"
    :aria-label="isLong ? t('lobby.players') : undefined"
  >
    <template v-for="{ label, number, players, isInPlay } in groups" :key="number ?? 0">
      <h3 v-if="table.round">
        <TableBadge v-if="number" :table="number" />
        <template v-else>{{ label }}</template>
      </h3>
      <ul :aria-label="label">
        <PlayerRow
          v-for="player in players"
          :key="player.id"
          :player="player"
          :table="table"
          :is-in-play="isInPlay"
          :portrait="portraits"
        />
      </ul>
    </template>
  </div>
  <p v-else class="player-list quiet">{{ t('lobby.nobody') }}</p>
  <BackupControls v-if="mayHaveBackup" :table="table" />
</template>

<style scoped>
/* It scrolls by itself, so that what comes after it stays within reach. The padding leaves room for a hat. */
.long {
  position: relative;
  max-height: var(--long-list, none);
  margin-inline: -0.4rem;
  padding: 0.4rem 0.4rem 0;
  overflow-y: auto;
  border-bottom: 1px solid var(--edge);
}

.long ul {
  display: grid;
  gap: 0 1rem;
  grid-template-columns: repeat(auto-fill, minmax(min(100%, 14rem), 1fr));
}

h3 {
  margin-bottom: 0.3rem;
  font: 700 0.9rem / 1.35 var(--font-text);
}

ul + h3 {
  margin-top: 0.9rem;
}

.portraits {
  display: flex;
}

.portraits ul {
  display: flex;
  flex-wrap: wrap;
  justify-content: center;
  width: 100%;
  margin-block: auto;
}
</style>
