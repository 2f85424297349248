<script setup lang="ts">
import { computed } from 'vue'
import { isSameName } from '@core/base/names'
import { BOT_LEVELS, type BotLevel } from '@core/bots/shared/levels'
import { policyOf } from '@core/party/shared/policy'
import type { PlayerInfo, TableView } from '@core/party/shared/view'
import { BackupButton } from '@renderer/features/backup'
import { t } from '@renderer/locales/i18n'
import { useDialogs } from '@renderer/session/dialogs'
import { levelName } from '@renderer/session/names'
import PlayerAvatar from '@renderer/session/PlayerAvatar.vue'
import { isLarge, isPerson } from '@renderer/session/players'
import { useVisit } from '@renderer/session/visit'
import IconButton from '@renderer/ui/IconButton.vue'
import { useNotices } from '@renderer/ui/notices'
import SelectBox from '@renderer/ui/SelectBox.vue'
import OwnAvatar from './OwnAvatar.vue'
import { notesOn } from './player-notes'

/** `isInPlay` is about the game at this player's table. */
const props = defineProps<{ player: PlayerInfo; table: TableView; isInPlay: boolean; portrait?: boolean }>()

const visit = useVisit()
const notices = useNotices()
const levels = computed(() =>
  BOT_LEVELS.map((level) => ({
    value: level as string,
    label: levelName(level),
  })),
)

const isMe = computed(() => props.player.id === props.table.you.id)
const isBot = computed(() => !isPerson(props.player))
const isWaiting = ({ id }: PlayerInfo): boolean => props.table.waiting.some((other) => other.id === id)
const isManaged = computed(() => props.table.you.owner && !isMe.value && !(isBot.value && props.table.game))
const canHandOver = computed(
  () =>
    isManaged.value &&
    policyOf(props.table).isShared &&
    props.isInPlay &&
    !isWaiting(props.player) &&
    !props.player.cover,
)

const canAssist = computed(() => props.table.you.owner && !isBot.value && policyOf(props.table).isShared)

/** Someone who came back as a newcomer can still ask for their old seat, unless they hold other cards. */
const isClaimable = computed(() => {
  const { me } = visit
  if (!me || !props.player.away || props.table.game?.own) return false
  const isLatecomer =
    isWaiting(me) && !isWaiting(props.player) && (props.table.game !== null || !isLarge(props.table))
  const nameOf = (id: number): string => visit.everyone.find((player) => player.id === id)?.name ?? ''
  return isLatecomer || isSameName(nameOf(props.player.id), me.name)
})

const notes = computed(() => notesOn(props.table, props.player, { withLevel: !isManaged.value }))

async function claim(): Promise<void> {
  if (await visit.claim(props.player.id)) useDialogs().close('table')
}

async function remove(): Promise<void> {
  const { id, name } = props.player
  if (isBot.value || (await notices.ask('remove', { name }))) await visit.ask({ type: 'remove', player: id })
}
</script>

<template>
  <li class="player row" :class="{ portrait, 'with-level': isManaged && isBot }">
    <OwnAvatar v-if="isMe" :player="player" />
    <PlayerAvatar v-else :player="player" />
    <div class="who">
      <p class="clipped">
        <bdi>{{ player.name }}</bdi>
      </p>
      <p v-if="notes" class="notes quiet">{{ notes }}</p>
    </div>
    <div class="row controls">
      <SelectBox
        v-if="isManaged && player.level !== null"
        bare
        :label="t('lobby.levelOf', { name: player.name })"
        :options="levels"
        :model-value="player.level"
        @update:model-value="visit.ask({ type: 'setLevel', player: player.id, level: $event as BotLevel })"
      />
      <button
        v-if="isClaimable"
        type="button"
        class="button"
        :disabled="table.you.claiming === player.id"
        @click="claim"
      >
        {{ t('lobby.thatIsMe') }}
      </button>
      <BackupButton v-if="table.you.owner && player.canHost" :player="player" />
      <IconButton
        v-if="canAssist"
        icon="tip"
        class="assist"
        :label="t('lobby.assist', { name: player.name })"
        :aria-pressed="Boolean(player.assisted)"
        @click="visit.ask({ type: 'assist', player: player.id, assisted: !player.assisted })"
      />
      <IconButton
        v-if="canHandOver"
        icon="bot"
        :label="t('lobby.handToBot', { name: player.name })"
        @click="visit.ask({ type: 'handToBot', player: player.id })"
      />
      <IconButton
        v-if="isManaged"
        icon="close"
        :label="t('lobby.remove', { name: player.name })"
        @click="remove"
      />
    </div>
  </li>
</template>

<style scoped>
.player {
  min-height: calc(var(--touch) + 0.4rem);
  border-bottom: 1px solid var(--line);
}

.player :deep(.avatar) {
  font-size: 1.15rem;
}

/* The button is wider than the avatar in it, which lines up with the others. */
.own-avatar {
  margin: 0 calc(1.15rem - var(--touch) / 2);
}

.who {
  flex: 1;
  min-width: 0;
  font-weight: 700;
  line-height: 1.2;
}

.notes {
  font-size: 0.8rem;
  font-weight: 500;
}

/* In a list of several columns, a bot's level would leave no room for its name. */
.with-level {
  grid-column: 1 / -1;
}

.controls {
  flex: none;
  gap: 0;
  margin-inline-start: -0.4rem;
}

.button {
  color: var(--mist);
}

.assist[aria-pressed='true'] {
  color: var(--brass);
}

.assist[aria-pressed='true'] :deep(.icon) {
  fill: currentcolor;
}

.portrait {
  flex-direction: column;
  width: 33.3%;
  gap: 0.3rem;
  padding: 1.3rem 0.2rem 0;
  border: 0;
  text-align: center;
}

.portrait :deep(.avatar) {
  font-size: 3rem;
}

.portrait .own-avatar {
  margin: 0;
}

.portrait .own-avatar :deep(.button) {
  width: auto;
}

.portrait .own-avatar :deep(.button > .icon) {
  font-size: 1.2rem;
}

.portrait .who {
  width: 100%;
  font-size: 1.2rem;
}

.portrait .controls {
  flex-wrap: wrap;
  justify-content: center;
  max-width: 100%;
  margin: 0;
}
</style>
