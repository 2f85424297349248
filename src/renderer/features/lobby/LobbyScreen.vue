<script setup lang="ts">
import { computed, shallowRef } from 'vue'
import { policyOf } from '@core/party/shared/policy'
import type { TableView } from '@core/party/shared/view'
import { EveningButton } from '@renderer/features/evening'
import { BotSpeedChoice } from '@renderer/features/settings'
import { t } from '@renderer/locales/i18n'
import HistoryButton from '@renderer/session/HistoryButton.vue'
import { tableName } from '@renderer/session/names'
import { useNavigation } from '@renderer/session/navigation'
import { hasHomeScreen, playerStore } from '@renderer/session/platform'
import { isPerson } from '@renderer/session/players'
import TableBar from '@renderer/session/TableBar.vue'
import { useVisit } from '@renderer/session/visit'
import AppDialog from '@renderer/ui/AppDialog.vue'
import AppIcon from '@renderer/ui/AppIcon.vue'
import { useShape } from '@renderer/ui/useShape'
import DealButtons from './DealButtons.vue'
import InvitePanel from './InvitePanel.vue'
import NetworkButtons from './NetworkButtons.vue'
import PlayersPanel from './PlayersPanel.vue'
import RulesPanel from './RulesPanel.vue'
import TableOptions from './TableOptions.vue'
import { useDealing } from './useDealing'

const props = defineProps<{ table: TableView }>()
/** The default slot is something to do while waiting. `television` stands by the code, for the owner. */
defineSlots<{ default?(): unknown; television?(): unknown }>()

const visit = useVisit()
const navigation = useNavigation()
const isSolo = computed(() => !policyOf(props.table).isShared)
const { waiting } = useDealing(() => props.table)
const { shape } = useShape()
const hasBots = computed(() => !visit.everyone.every(isPerson))
const showsOptions = shallowRef(false)
</script>

<template>
  <main class="lobby" :class="{ solo: isSolo }" :style="{ '--buttons': playerStore.archive ? 4 : 3 }">
    <TableBar @leave="navigation.leave()"><HistoryButton /></TableBar>
    <h1 class="clipped">
      <bdi>{{ tableName(table.name) }}</bdi>
    </h1>
    <div class="columns" tabindex="0" role="group" :aria-label="t('lobby.label')">
      <section v-if="!isSolo" class="panel stack invitation">
        <h2 class="eyebrow">{{ t(table.shut ? 'invite.lockedTitle' : 'invite.title') }}</h2>
        <InvitePanel :sideways="shape === 'tall'" />
        <NetworkButtons v-if="table.you.owner" :table="table" />
        <slot v-if="table.you.owner" name="television" />
      </section>
      <PlayersPanel :table="table" />
      <section class="panel stack">
        <h2 class="eyebrow">{{ t('rules.title') }}</h2>
        <RulesPanel :table="table" />
        <slot v-if="table.you.owner && !hasHomeScreen" />
        <div class="stack options">
          <BotSpeedChoice v-if="table.you.owner && hasBots" />
          <EveningButton :table="table" />
          <button v-if="table.you.owner && !isSolo" type="button" class="button" @click="showsOptions = true">
            <AppIcon name="settings" />{{ t('options.title') }}
          </button>
        </div>
      </section>
    </div>
    <div class="start">
      <DealButtons v-if="table.you.owner" :table="table" />
      <template v-else>
        <p class="quiet clipped" role="status">{{ waiting }}</p>
        <div v-if="visit.me" class="meanwhile"><slot /></div>
      </template>
    </div>
    <AppDialog
      v-if="showsOptions && table.you.owner"
      :title="t('options.title')"
      @close="showsOptions = false"
    >
      <TableOptions :table="table" />
    </AppDialog>
  </main>
</template>

<style scoped>
.lobby {
  display: grid;
  padding: 0.4rem 0.6rem 0.6rem;
  gap: 0.4rem;
  grid-template: 'bar' auto 'columns' minmax(0, 1fr) 'start' auto / 100%;
}

.table-bar {
  grid-area: bar;
}

h1 {
  margin-block: 0;
  margin-inline-start: var(--touch);
  margin-inline-end: calc(var(--touch) * var(--buttons));
  font-size: 1.25rem;
  line-height: 1.4;
  align-self: center;
  grid-area: bar;
}

.columns {
  display: grid;
  gap: 0.6rem;
  overflow-y: auto;
  border-radius: var(--radius);
  grid-area: columns;
  grid-auto-columns: minmax(0, 1fr);
  grid-auto-rows: max-content;
}

.start {
  display: flex;
  align-items: center;
  justify-content: center;
  min-height: var(--touch);
  grid-area: start;
}

[data-shape='wide'] .options {
  margin-top: auto;
}

.meanwhile {
  flex: none;
  margin-inline-start: 0.8rem;
}

[data-shape='tall'] h1 {
  display: -webkit-box;
  font-size: 1.05rem;
  line-height: 1.2;
  overflow-wrap: anywhere;
  white-space: normal;
  -webkit-box-orient: vertical;
  -webkit-line-clamp: 2;
}

[data-shape='tall'] .start {
  flex-direction: column;
}

[data-shape='tall'] .start > * {
  max-width: 100%;
}

[data-shape='tall'] .meanwhile {
  margin: 0.3rem 0 0;
}

[data-shape='tall'] .columns {
  --qr: 7.5rem;
  --long-list: 17.8rem;
}

[data-shape='tall'] .invitation {
  --gap: 0.5rem;
}

[data-shape='flat'] .columns {
  --qr: 8rem;
  --long-list: 11rem;

  align-items: start;
  grid-template-columns: minmax(0, 12fr) minmax(0, 19fr) minmax(0, 19fr);
}

/* The panels fill a fixed height, so that nobody's arrival moves the code under a camera. */
[data-shape='wide'] .lobby {
  gap: 0.5rem;
  grid-template: 'bar' auto '.' 1fr 'columns' minmax(0, 40rem) 'start' auto '.' 1fr / 100%;
}

[data-shape='wide'] h1 {
  margin-inline-start: calc(var(--touch) * var(--buttons));
  font-size: 2.2rem;
  text-align: center;
  translate: 0 0.5rem;
}

[data-shape='wide'] .columns {
  --qr: 17rem;

  width: min(100%, 78rem);
  gap: 0.8rem;
  grid-template: minmax(0, 1fr) / minmax(0, 22.5fr) minmax(0, 33fr) minmax(0, 22fr);
  justify-self: center;
}

[data-shape='wide'] .panel {
  --gap: 0.45rem;

  padding-block: 1rem;
  overflow-y: auto;
}

[data-shape='wide'] .start {
  margin-top: 0.6rem;
}

[data-shape='flat'] .invitation {
  --gap: 0.4rem;

  position: sticky;
  top: 0;
  font-size: 0.8rem;
}

/* There is room for the address and the code, or for the sentence about them. */
[data-shape='flat'] .invitation :deep(.how) {
  display: none;
}

[data-shape='flat'] .solo .columns {
  grid-template-columns: repeat(2, minmax(0, 1fr));
}

[data-shape='wide'] .solo .columns {
  width: min(100%, 60rem);
  grid-template-columns: minmax(0, 35fr) minmax(0, 24fr);
}
</style>
