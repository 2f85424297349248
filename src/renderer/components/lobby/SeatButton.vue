<script setup lang="ts">
import { t } from '../../i18n'
import { useDialogs } from '../../stores/dialogs'
import { useNotices } from '../../stores/notices'
import { usePreferences } from '../../stores/preferences'
import { useVisit } from '../../stores/visit'

const visit = useVisit()
const dialogs = useDialogs()
const notices = useNotices()
const preferences = usePreferences()

async function sitDown(): Promise<void> {
  if (await dialogs.askName()) notices.remark(await visit.join(preferences.chosen.name))
}

function sitOut(): void {
  visit.redirect({ watching: true })
  void visit.standUp()
}
</script>

<template>
  <button v-if="!visit.me" type="button" class="button" @click="sitDown">{{ t('lobby.sitDown') }}</button>
  <!-- With `serve`, an owner who stood up would give the table away. -->
  <button
    v-else-if="!visit.table?.game && !(visit.table?.kind === 'serve' && visit.me.owner)"
    type="button"
    class="button"
    @click="sitOut"
  >
    {{ t('lobby.sitOut') }}
  </button>
</template>
