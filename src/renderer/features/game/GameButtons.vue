<script setup lang="ts">
import { computed } from 'vue'
import { policyOf } from '@core/party/shared/policy'
import type { TableView } from '@core/party/shared/view'
import { t } from '@renderer/locales/i18n'
import { useDialogs } from '@renderer/session/dialogs'
import { useVisit } from '@renderer/session/visit'
import IconButton from '@renderer/ui/IconButton.vue'
import { TakeBack } from './lazy-components'

const props = defineProps<{ table: TableView }>()

const visit = useVisit()
const dialogs = useDialogs()
const mayPause = computed(() => {
  const { game, you } = props.table
  return game?.phase !== 'over' && (game?.own || you.owner)
})
/** Alone with bots, the bar needs the room until the game is over. */
const mayReact = computed(() => policyOf(props.table).isShared || props.table.game?.phase === 'over')
</script>

<template>
  <TakeBack v-if="policyOf(table).takesBack" :table="table" />
  <IconButton v-if="mayReact" icon="react" :label="t('react.title')" @click="dialogs.show('react')" />
  <IconButton
    v-if="mayPause"
    :icon="table.held ? 'play' : 'pause'"
    :label="t('pause.title')"
    :aria-pressed="Boolean(table.held)"
    @click="visit.ask({ type: 'pause', paused: !table.held })"
  />
</template>
