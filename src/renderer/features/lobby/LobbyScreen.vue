<script setup lang="ts">
import { useTimeout } from '@vueuse/core'
import { computed, shallowRef } from 'vue'
import { policyOf } from '@core/party/shared/policy'
import type { TableView } from '@core/party/shared/view'
import { MIN_PLAYERS } from '@core/rules/options'
import { EveningButton } from '@renderer/features/evening'
import { BotSpeedChoice } from '@renderer/features/settings'
import { t } from '@renderer/locales/i18n'
import { useDialogs } from '@renderer/session/dialogs'
import HistoryButton from '@renderer/session/HistoryButton.vue'
import { tableName } from '@renderer/session/names'
import { useNavigation } from '@renderer/session/navigation'
import { hasHomeScreen, playerStore } from '@renderer/session/platform'
import { isPerson } from '@renderer/session/players'
import TableBar from '@renderer/session/TableBar.vue'
import { useVisit } from '@renderer/session/visit'
import { useShape } from '@renderer/ui/useShape'
import InvitePanel from './InvitePanel.vue'
import OpenSwitch from './OpenSwitch.vue'
import PlayersPanel from './PlayersPanel.vue'
import RulesPanel from './RulesPanel.vue'
import TableOptions from './TableOptions.vue'
import { useDealing } from './useDealing'

const LONELY_MS = 45_000

const props = defineProps<{ table: TableView }>()

const visit = useVisit()
const navigation = useNavigation()
const dialogs = useDialogs()
const isSolo = computed(() => !policyOf(props.table).isShared)
const { deal, waiting } = useDealing(() => props.table)
const hasWaited = useTimeout(LONELY_MS)
const isLonely = computed(
  () => hasWaited.value && props.table.seats.every((player) => !isPerson(player) || player.owner),
)
const { shape } = useShape()
const isWatchedWide = computed(() => shape.value === 'wide' && !visit.me && !isSolo.value)
/** An owner who only watches has the controls, until they turn the screen over to the room. */
const showsRoom = shallowRef(false)
const isTelevision = computed(() => isWatchedWide.value && (!props.table.you.owner || showsRoom.value))
</script>

<template>
  <main
    class="lobby"
    :class="{ solo: isSolo, television: isTelevision }"
    :style="{ '--buttons': playerStore.archive ? 4 : 3 }"
  >
    <TableBar @leave="navigation.leave()"><HistoryButton /></TableBar>
    <h1 class="clipped">
      <bdi>{{ tableName(table.name) }}</bdi>
    </h1>
    <div class="columns" tabindex="0" role="group" :aria-label="t('lobby.label')">
      <section v-if="!isSolo" class="panel stack invitation">
        <h2 class="eyebrow">{{ t(table.shut ? 'invite.lockedTitle' : 'invite.title') }}</h2>
        <InvitePanel />
        <OpenSwitch v-if="table.you.owner && !isTelevision" />
        <button v-if="isLonely && !table.shut" type="button" class="button" @click="dialogs.show('help')">
          {{ t('help.title') }}
        </button>
      </section>
      <PlayersPanel class="players" :table="table" :gallery="isTelevision" />
      <section class="panel stack">
        <h2 class="eyebrow">{{ t('rules.title') }}</h2>
        <RulesPanel :table="table" :read-only="isTelevision" />
        <slot v-if="table.you.owner && !hasHomeScreen && !isTelevision" />
        <EveningButton :table="table" />
        <template v-if="table.you.owner && !isTelevision"
          ><BotSpeedChoice /><TableOptions :table="table"
        /></template>
      </section>
    </div>
    <div class="start">
      <template v-if="table.you.owner">
        <button
          type="button"
          class="button large primary"
          :aria-disabled="table.seats.length < MIN_PLAYERS"
          @click="deal"
        >
          {{ t('lobby.start') }}
        </button>
        <button v-if="isWatchedWide" type="button" class="button turn-over" @click="showsRoom = !showsRoom">
          {{ t(showsRoom ? 'seating.showControls' : 'seating.showRoom') }}
        </button>
      </template>
      <template v-else>
        <p class="quiet clipped" role="status">{{ waiting }}</p>
        <div v-if="visit.me" class="meanwhile"><slot /></div>
      </template>
    </div>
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

.start .button {
  width: 22rem;
}

.start .turn-over {
  width: 12rem;
  margin-block: 0;
  margin-inline: 1rem -13rem;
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

[data-shape='tall'] .invitation {
  order: 1;
}

[data-shape='flat'] .columns {
  --qr: 8.5rem;

  grid-template-columns: minmax(0, 12fr) minmax(0, 18fr) minmax(0, 20fr);
}

[data-shape='flat'] .start .button {
  min-height: var(--touch);
}

[data-shape='wide'] .lobby {
  gap: 0.5rem;
  grid-template: 'bar' auto '.' 1fr 'columns' minmax(0, auto) 'start' auto '.' 1fr / 100%;
}

[data-shape='wide'] h1 {
  margin-inline-start: calc(var(--touch) * var(--buttons));
  font-size: 2.2rem;
  text-align: center;
  translate: 0 0.5rem;
}

[data-shape='wide'] .columns {
  --qr: 19rem;

  width: min(100%, 77rem);
  max-height: 100%;
  gap: 1rem;
  grid-auto-flow: column;
  grid-template-rows: minmax(0, auto);
  place-self: center;
}

[data-shape='wide'] .panel {
  --gap: 0.45rem;

  min-height: 26rem;
  padding-block: 1rem;
  overflow-y: auto;
}

[data-shape='wide'] .start {
  margin-top: 0.6rem;
}

[data-shape='flat'] .invitation {
  font-size: 0.8rem;
}

/* There is room for the address and the code, or for the sentence about them. */
[data-shape='flat'] .invitation :deep(.how) {
  display: none;
}

[data-shape='wide'] .invite {
  margin-block: auto;
}

:root:not([data-shape='tall']) .solo .columns {
  width: min(100%, 54rem);
  grid-template-columns: repeat(2, minmax(0, 1fr));
}

[data-shape='wide'] .television {
  grid-template-rows: auto 0 minmax(0, 1fr) auto 0;
}

[data-shape='wide'] .television .columns {
  --qr: 13.5rem;

  width: calc(100% - 2rem);
  height: 100%;
  grid-template: auto minmax(0, 1fr) / 24rem minmax(0, 1fr);
}

[data-shape='wide'] .television .panel {
  min-height: 0;
}

[data-shape='wide'] .television .players {
  overflow: hidden;
  grid-area: 1 / 2 / 3;
}

[data-shape='wide'] .television .start {
  margin-top: 0;
}
</style>
