<script setup lang="ts">
import { computed } from 'vue'
import { isSameName } from '@core/base/names'
import { BOT_LEVELS, type BotLevel } from '@core/bots/shared/levels'
import { policyOf } from '@core/party/shared/policy'
import type { Sitter, TableView } from '@core/party/shared/view'
import { BackupButton } from '@renderer/features/backup'
import { t } from '@renderer/locales/i18n'
import { useDialogs } from '@renderer/session/dialogs'
import { levelName } from '@renderer/session/names'
import PlayerAvatar from '@renderer/session/PlayerAvatar.vue'
import { isPerson } from '@renderer/session/standing'
import { useVisit } from '@renderer/session/visit'
import IconButton from '@renderer/ui/IconButton.vue'
import { useNotices } from '@renderer/ui/notices'
import SelectBox from '@renderer/ui/SelectBox.vue'
import OwnAvatar from './OwnAvatar.vue'
import { notesOn } from './sitter-notes'

const props = defineProps<{ sitter: Sitter; table: TableView; waiting: boolean }>()

const visit = useVisit()
const notices = useNotices()
const levels = computed(() =>
  BOT_LEVELS.map((level) => ({
    value: level as string,
    label: levelName(level),
  })),
)

const isMe = computed(() => props.sitter.id === props.table.you.id)
const isBot = computed(() => !isPerson(props.sitter))
const isManaged = computed(() => props.table.you.owner && !isMe.value && !(isBot.value && props.table.game))
const canHandOver = computed(
  () =>
    isManaged.value &&
    policyOf(props.table).isShared &&
    props.table.game?.phase !== 'over' &&
    props.table.game &&
    !props.waiting &&
    !props.sitter.cover,
)

const canAssist = computed(() => props.table.you.owner && !isBot.value && policyOf(props.table).isShared)

/** Someone who came back as a newcomer can still ask for their old seat, unless they hold other cards. */
const isClaimable = computed(() => {
  const { me } = visit
  if (!me || !props.sitter.away || props.table.game?.own) return false
  const isLatecomer = !props.waiting && props.table.waiting.some(({ id }) => id === me.id)
  const nameOf = (id: number): string => visit.everyone.find((sitter) => sitter.id === id)?.name ?? ''
  return isLatecomer || isSameName(nameOf(props.sitter.id), me.name)
})

const notes = computed(() => notesOn(props.table, props.sitter, { withLevel: !isManaged.value }))

async function claim(): Promise<void> {
  if (await visit.claim(props.sitter.id)) useDialogs().close('table')
}

async function remove(): Promise<void> {
  const { id, name } = props.sitter
  if (isBot.value || (await notices.ask('remove', { name }))) await visit.ask({ type: 'remove', player: id })
}
</script>

<template>
  <li class="sitter row">
    <OwnAvatar v-if="isMe" :sitter="sitter" />
    <PlayerAvatar v-else :sitter="sitter" />
    <div class="who">
      <p class="clipped">
        <bdi>{{ sitter.name }}</bdi>
      </p>
      <p v-if="notes" class="notes quiet">{{ notes }}</p>
    </div>
    <SelectBox
      v-if="isManaged && sitter.level !== null"
      bare
      :label="t('lobby.levelOf', { name: sitter.name })"
      :options="levels"
      :model-value="sitter.level"
      @update:model-value="visit.ask({ type: 'setLevel', player: sitter.id, level: $event as BotLevel })"
    />
    <button
      v-if="isClaimable"
      type="button"
      class="button"
      :disabled="table.you.claiming === sitter.id"
      @click="claim"
    >
      {{ t('lobby.thatIsMe') }}
    </button>
    <BackupButton v-if="table.you.owner && sitter.canHost" :sitter="sitter" />
    <IconButton
      v-if="canAssist"
      icon="tip"
      class="assist"
      :label="t('lobby.assist', { name: sitter.name })"
      :aria-pressed="Boolean(sitter.assisted)"
      @click="visit.ask({ type: 'assist', player: sitter.id, assisted: !sitter.assisted })"
    />
    <IconButton
      v-if="canHandOver"
      icon="bot"
      :label="t('lobby.handToBot', { name: sitter.name })"
      @click="visit.ask({ type: 'handToBot', player: sitter.id })"
    />
    <IconButton
      v-if="isManaged"
      icon="close"
      :label="t('lobby.remove', { name: sitter.name })"
      @click="remove"
    />
  </li>
</template>

<style scoped>
.sitter {
  min-height: calc(var(--touch) + 0.4rem);
  border-bottom: 1px solid var(--line);
}

.sitter :deep(.avatar) {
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

.button {
  margin-inline-start: -0.4rem;
  color: var(--mist);
}

.assist[aria-pressed='true'] {
  color: var(--brass);
}

.assist[aria-pressed='true'] :deep(.icon) {
  fill: currentcolor;
}
</style>
