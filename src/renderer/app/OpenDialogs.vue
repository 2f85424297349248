<script setup lang="ts">
import { type Component, watch } from 'vue'
import { DailyDialog, LadderDialog } from '@renderer/features/challenges'
import { EveningDialog } from '@renderer/features/evening'
import { RuleEditor, RulesDialog } from '@renderer/features/house-rules'
import { HelpDialog, NameDialog } from '@renderer/features/join'
import { TableDialog } from '@renderer/features/lobby'
import { ReactDialog } from '@renderer/features/reactions'
import { RegularsDialog } from '@renderer/features/regulars'
import { KeysDialog, SettingsDialog } from '@renderer/features/settings'
import { type DialogName, useDialogs } from '@renderer/session/dialogs'
import { useVisit } from '@renderer/session/visit'
import { useNotices } from '@renderer/ui/notices'
import QuestionDialog from '@renderer/ui/QuestionDialog.vue'

const DIALOGS: Record<DialogName, Component> = {
  daily: DailyDialog,
  editor: RuleEditor,
  evening: EveningDialog,
  help: HelpDialog,
  keys: KeysDialog,
  ladder: LadderDialog,
  name: NameDialog,
  react: ReactDialog,
  regulars: RegularsDialog,
  rules: RulesDialog,
  settings: SettingsDialog,
  table: TableDialog,
}

const dialogs = useDialogs()
const notices = useNotices()
const visit = useVisit()

// What is open was opened as someone at a table, and goes with that seat or that right.
watch(
  [() => visit.me !== null && !visit.isCutOff, () => visit.table?.you.owner ?? false],
  ([isSeated, isOwner], [wasSeated, wasOwner]) => {
    const [isUnseated, isDeposed] = [wasSeated && !isSeated, wasOwner && !isOwner]
    if (isUnseated || isDeposed) notices.question?.answer(null)
    if (isUnseated) dialogs.closeAll()
    if (isDeposed) dialogs.close('editor')
  },
)
</script>

<template>
  <component :is="DIALOGS[name]" v-for="name in dialogs.open" :key="name" @close="dialogs.close(name)" />
  <QuestionDialog v-if="notices.question" :key="notices.question.key" :question="notices.question" />
</template>
