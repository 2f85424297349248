<script setup lang="ts">
import { computed, shallowRef, watch } from 'vue'
import { BOT_LEVELS } from '@core/bots/shared/levels'
import { policyOf } from '@core/party/shared/policy'
import { MOST_BOTS, type TableView } from '@core/party/shared/view'
import { MIN_PLAYERS } from '@core/rules/options'
import { lobbyLimit } from '@core/rules/presets'
import { AddPerson } from '@renderer/features/pass-and-play'
import { TitleHolders } from '@renderer/features/regulars'
import { t } from '@renderer/locales/i18n'
import { labels } from '@renderer/locales/prose'
import { isLarge, isPerson, leftOut } from '@renderer/session/players'
import { useVisit } from '@renderer/session/visit'
import AppIcon from '@renderer/ui/AppIcon.vue'
import { useShape } from '@renderer/ui/useShape'
import PlayerList from './PlayerList.vue'
import RegularsButton from './RegularsButton.vue'
import RoomOffer from './RoomOffer.vue'
import SeatButton from './SeatButton.vue'
import SeatOrder from './SeatOrder.vue'

/** A wide screen has room for this many large faces. */
const MOST_PORTRAITS = 6

const props = defineProps<{ table: TableView }>()

const visit = useVisit()
const { shape } = useShape()
const limit = computed(() => lobbyLimit(props.table.rules))
const isShared = computed(() => policyOf(props.table).isShared)
const bots = computed(() => visit.everyone.filter((player) => !isPerson(player)))
const isFull = computed(() =>
  isLarge(props.table) ? bots.value.length >= MOST_BOTS : props.table.seats.length >= limit.value,
)
const heading = computed(() =>
  isLarge(props.table)
    ? labels([t('lobby.players'), String(visit.everyone.length)])
    : t('lobby.seatCount', { count: props.table.seats.length, limit: limit.value }),
)
/** The seats of a party that splits are drawn. */
const canOrder = computed(
  () => props.table.you.owner && isShared.value && !isLarge(props.table) && props.table.seats.length > 1,
)
const isOrdering = shallowRef(false)
watch(canOrder, () => (isOrdering.value = false))

/** Another like the last, since that is most often what is wanted. */
function addBot(): void {
  const last = bots.value.at(-1)?.level
  void visit.ask({ type: 'addBot', level: BOT_LEVELS.find((level) => level === last) ?? 'normal' })
}
</script>

<template>
  <section class="panel stack">
    <div class="row heading">
      <h2 class="eyebrow">{{ heading }}</h2>
      <button
        v-if="canOrder"
        type="button"
        class="button plain order-seats"
        @click="isOrdering = !isOrdering"
      >
        <AppIcon v-if="!isOrdering" name="swap" />{{ t(isOrdering ? 'seating.done' : 'seating.order') }}
      </button>
    </div>
    <SeatOrder v-if="isOrdering" :table="table" />
    <template v-else>
      <PlayerList :table="table" :portraits="shape === 'wide' && visit.shown.length <= MOST_PORTRAITS" />
      <AddPerson v-if="table.curtain" />
      <div class="row buttons">
        <RoomOffer v-if="leftOut(table).length === 0" :table="table" />
        <button
          v-if="table.you.owner"
          type="button"
          class="button"
          :class="{ primary: table.seats.length < MIN_PLAYERS }"
          :aria-disabled="isFull"
          @click="addBot"
        >
          <AppIcon name="plus" />{{ t('lobby.addBot') }}
        </button>
        <SeatButton v-if="isShared" />
        <RegularsButton :table="table" />
      </div>
      <TitleHolders v-if="visit.regulars" :summary="visit.regulars" />
    </template>
  </section>
</template>

<style scoped>
.heading {
  justify-content: space-between;
  gap: 0;
}

/* It reaches into the panel's padding and the gap below, to keep a finger's size in a low heading. */
.order-seats {
  gap: 0.2em;
  margin: -0.9rem -0.5rem -0.45rem;
  padding: 0 0.5rem;
  font-size: 0.85rem;
}

.buttons {
  flex-wrap: wrap;
}

.buttons > :deep(.button) {
  flex: auto;
  padding-inline: 0.5em;
}

[data-shape='wide'] .panel > :deep(.player-list) {
  flex: 1 1 0;
  min-height: 6rem;
  margin-inline: -0.4rem;
  padding: 0.4rem 0.4rem 0;
  overflow-y: auto;
}
</style>
