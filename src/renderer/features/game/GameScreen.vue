<script setup lang="ts">
import { computed } from 'vue'
import type { TableView } from '@core/party/shared/view'
import { rulesName } from '@renderer/features/house-rules'
import { SeatButton } from '@renderer/features/lobby'
import { TableCurtain } from '@renderer/features/pass-and-play'
import { t } from '@renderer/locales/i18n'
import type { Frame } from '@renderer/session/frame'
import { useNavigation } from '@renderer/session/navigation'
import TableBar from '@renderer/session/TableBar.vue'
import { useVisit } from '@renderer/session/visit'
import IconButton from '@renderer/ui/IconButton.vue'
import { useShape } from '@renderer/ui/useShape'
import GameButtons from './GameButtons.vue'
import GameTable from './GameTable.vue'
import NewsSpot from './guidance/NewsSpot.vue'
import { useHint } from './guidance/useHint'
import InviteMark from './InviteMark.vue'

const props = defineProps<{ table: TableView; frame: Frame }>()

const visit = useVisit()
const navigation = useNavigation()
const { shape } = useShape()
const players = computed(() => visit.shown.slice(0, props.table.seats.length))
const endsAt = computed(() =>
  props.table.msLeft === null || visit.status !== 'online' ? null : performance.now() + props.table.msLeft,
)
const { hasHints, note, askForHint } = useHint()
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
        busy
        :title="rulesName(frame.view.rules, frame.view.seats.length)"
        @leave="navigation.leave()"
      >
        <IconButton
          v-if="hasHints && view.phase !== 'over'"
          icon="tip"
          :label="t('hint.ask')"
          @click="askForHint"
        />
        <GameButtons :table="{ ...table, game: view }" />
      </TableBar>
    </template>
    <template #default="{ view }">
      <TableCurtain
        v-if="table.curtain"
        :curtain="table.curtain"
        :view="view"
        :step="frame.view.step"
        :players="players"
      />
      <div v-else-if="!view.own" class="corner stack">
        <p v-if="visit.me && !visit.me.asking" class="dealt-in">
          {{ t('visit.dealtIn') }}
        </p>
        <InviteMark v-else-if="shape !== 'tall'" :table="table" />
        <SeatButton v-else />
      </div>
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

.corner {
  position: relative;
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
</style>
