<script setup lang="ts">
import { computed } from 'vue'
import { CHALLENGE_KINDS, policyOf } from '@core/party/shared/policy'
import { EveningButton } from '@renderer/features/evening'
import { BotSpeedChoice } from '@renderer/features/settings'
import { t } from '@renderer/locales/i18n'
import { useDialogs } from '@renderer/session/dialogs'
import { tableName } from '@renderer/session/names'
import { useOwnTables } from '@renderer/session/own-tables'
import { isBotPlaying } from '@renderer/session/players'
import { useVisit } from '@renderer/session/visit'
import AppDialog from '@renderer/ui/AppDialog.vue'
import { useNotices } from '@renderer/ui/notices'
import InvitePanel from './InvitePanel.vue'
import NetworkButtons from './NetworkButtons.vue'
import PlayerList from './PlayerList.vue'
import RegularsButton from './RegularsButton.vue'
import SeatButton from './SeatButton.vue'
import TableOptions from './TableOptions.vue'

const visit = useVisit()
const dialogs = useDialogs()
const ownTables = useOwnTables()
const notices = useNotices()

/** The invitation is then laid out sideways, which leaves more of the dialog's height to the players. */
const isListLong = computed(() => visit.shown.length > 3)

async function abandon(): Promise<void> {
  const challenge = CHALLENGE_KINDS.find((kind) => kind === visit.table?.kind)
  if (challenge) return ownTables.giveUp(challenge)
  if ((await notices.ask('abandon')) && (await visit.ask({ type: 'toLobby' }))) dialogs.close('table')
}
</script>

<template>
  <AppDialog v-if="visit.table" :title="tableName(visit.table.name)" wide>
    <div class="side-by-side">
      <div class="stack">
        <PlayerList :table="visit.table" />
        <EveningButton v-if="!policyOf(visit.table).isSet" :table="visit.table" />
        <RegularsButton :table="visit.table" />
        <template v-if="policyOf(visit.table).isShared"
          ><SeatButton /><InvitePanel :sideways="isListLong" /><NetworkButtons
            v-if="visit.table.you.owner"
            :table="visit.table"
        /></template>
      </div>
      <div v-if="visit.table.you.owner" class="stack">
        <BotSpeedChoice v-if="visit.everyone.some(isBotPlaying)" />
        <TableOptions :table="visit.table" />
        <button
          v-if="visit.table.game && visit.table.game.phase !== 'over'"
          type="button"
          class="button"
          @click="abandon"
        >
          {{ t('options.abandon') }}
        </button>
      </div>
    </div>
  </AppDialog>
</template>

<style scoped>
.side-by-side {
  --long-list: 24rem;
}

.sideways {
  --qr: min(9rem, 48%);
}
</style>
