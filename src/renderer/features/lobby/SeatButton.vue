<script setup lang="ts">
import { computed } from 'vue'
import { policyOf } from '@core/party/shared/policy'
import { t } from '@renderer/locales/i18n'
import { useDialogs } from '@renderer/session/dialogs'
import { usePreferences } from '@renderer/session/preferences'
import { useVisit } from '@renderer/session/visit'
import { useNotices } from '@renderer/ui/notices'

const visit = useVisit()
const dialogs = useDialogs()
const notices = useNotices()
const preferences = usePreferences()

async function sitDown(): Promise<void> {
  if (await dialogs.askName()) notices.remark(await visit.join(preferences.chosen.name))
}

async function sitOut(): Promise<void> {
  visit.redirect({ watching: true })
  if (!(await visit.standUp())) visit.redirect({ watching: false })
}

const isOffered = computed(() => {
  const { table, me, meElsewhere } = visit
  if (!table || visit.destination?.television) return false
  if (!me) return !table.shut || table.you.owner || meElsewhere !== null
  // With `serve`, an owner who stood up would give the table away.
  return !table.game && (policyOf(table).isRunByWindow || !me.owner)
})
</script>

<template>
  <button v-if="isOffered" type="button" class="button" @click="visit.me ? sitOut() : sitDown()">
    {{ t(visit.me ? 'lobby.sitOut' : 'lobby.sitDown') }}
  </button>
</template>
