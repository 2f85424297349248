<script setup lang="ts">
import { computed } from 'vue'
import type { GameView } from '@core/engine/shared/view'
import { policyOf } from '@core/party/shared/policy'
import type { TableView } from '@core/party/shared/view'
import { rulesName } from '@renderer/features/house-rules'
import { SeatButton } from '@renderer/features/lobby'
import { TableCurtain } from '@renderer/features/pass-and-play'
import { TableButton, TableCall, WatcherPanel } from '@renderer/features/watching'
import { t } from '@renderer/locales/i18n'
import type { BarAction } from '@renderer/session/BarMenu.vue'
import { useDialogs } from '@renderer/session/dialogs'
import type { Frame } from '@renderer/session/frame'
import { isMyMove } from '@renderer/session/game-view'
import { useNavigation } from '@renderer/session/navigation'
import { isInBrowser } from '@renderer/session/platform'
import TableBar from '@renderer/session/TableBar.vue'
import { useTelevision } from '@renderer/session/television'
import { useVisit } from '@renderer/session/visit'
import { useShape } from '@renderer/ui/useShape'
import GameButtons from './GameButtons.vue'
import GameTable from './GameTable.vue'
import NewsSpot from './guidance/NewsSpot.vue'
import TurnSignal from './guidance/TurnSignal.vue'
import { useHint } from './guidance/useHint'
import InviteMark from './InviteMark.vue'
import SkipButton from './SkipButton.vue'

const props = defineProps<{ table: TableView; frame: Frame }>()

const visit = useVisit()
const television = useTelevision()
const navigation = useNavigation()
const dialogs = useDialogs()
const { shape } = useShape()
const players = computed(() => visit.shown.slice(0, props.table.seats.length))
const endsAt = computed(() =>
  props.table.msLeft === null || visit.status !== 'online' ? null : performance.now() + props.table.msLeft,
)
const { hasHints, note, askForHint } = useHint()
const extras = computed((): BarAction[] => [
  ...(hasHints.value ? [{ icon: 'tip', label: t('hint.ask'), act: askForHint } as const] : []),
  ...(television.couldShowRoom
    ? [
        {
          icon: 'television',
          label: t('seating.showRoom'),
          act: () => (television.showsRoom = true),
        } as const,
      ]
    : []),
  { icon: 'people', label: t('bar.table'), act: () => dialogs.show('table') },
])
/** Someone who only looks at another table has been dealt in already. */
const awaitsDeal = computed(() => {
  const { round } = props.table
  return visit.me !== null && !visit.me.asking && (round?.own ?? round?.table) === round?.table
})

const isOut = ({ own, places }: GameView): boolean => own !== null && places.includes(own.seat)
const hasPanel = ({ phase }: GameView): boolean => phase !== 'over' && policyOf(props.table).isShared
</script>

<template>
  <GameTable
    :class="{ stale: visit.status !== 'online', passing: table.curtain?.due }"
    :frame="frame"
    :players="players"
    :fool="table.evening.fool"
    :make-move="visit.move"
    :ends-at="endsAt"
    :note="note"
    @dismiss-note="visit.hint = null"
  >
    <template #bar="{ view }">
      <TableBar
        :title="table.round ? undefined : rulesName(frame.view.rules, frame.view.seats.length)"
        :extras="extras"
        @leave="navigation.leave()"
      >
        <template v-if="table.round" #title
          ><TableButton :table="table.round.table" :view="table"
        /></template>
        <GameButtons :table="{ ...table, game: view }" />
      </TableBar>
    </template>
    <template v-if="policyOf(table).isBrisk && frame.view.own" #log
      ><SkipButton :view="frame.view"
    /></template>
    <template #default="{ view }">
      <TurnSignal v-if="isInBrowser && policyOf(table).isShared && isMyMove(view)" />
      <TableCurtain
        v-if="table.curtain"
        :curtain="table.curtain"
        :view="view"
        :step="frame.view.step"
        :players="players"
      />
      <div v-else-if="!view.own" class="corner stack">
        <p v-if="awaitsDeal" class="dealt-in">
          {{ t('visit.dealtIn') }}
        </p>
        <InviteMark v-else-if="shape !== 'tall' && !table.round?.own" :table="table" />
        <WatcherPanel
          v-if="hasPanel(view)"
          :view="table"
          :game="view"
          :players="players"
          :narrow="shape !== 'tall'"
        >
          <SeatButton v-if="shape === 'tall'" />
        </WatcherPanel>
        <SeatButton v-else-if="shape === 'tall'" />
      </div>
      <WatcherPanel
        v-else-if="isOut(view) && hasPanel(view)"
        class="in-hand"
        :view="table"
        :game="view"
        :players="players"
      />
      <TableCall v-else-if="table.round" :table="table.round.table" :view="table" :players="players" />
      <slot v-if="view.phase === 'over'" name="end" :view="view" :players="players" />
      <NewsSpot v-else />
    </template>
  </GameTable>
</template>

<style scoped>
/* A screen that may be out of date must not look as if it were live. */
.stale::after {
  position: fixed;
  z-index: 26;
  background: var(--veil);
  opacity: 0.7;
  content: '';
  inset: 0;
  pointer-events: none;
}

.in-hand {
  grid-area: hand;
}

[data-shape='wide'] .in-hand {
  font-size: 1.35rem;
}

.corner {
  --gap: 0.3rem;

  position: relative;
  min-width: 0;
  justify-content: flex-end;
  grid-area: corner;
}

[data-shape='wide'] .corner {
  z-index: 23;
  width: 14rem;
  justify-self: end;
}

.dealt-in {
  padding: 0.6rem 0.9rem;
  border-radius: 0.8rem;
  background: var(--note);
  color: var(--ink);
  font-weight: 650;
  text-align: center;
}

:root:not([data-shape='wide']) .dealt-in {
  padding: 0.25rem 0.5rem;
  font-size: 0.8rem;
  line-height: 1.15;
}
</style>
