<script setup lang="ts">
import { computed, shallowRef, watch } from 'vue'
import { BOT_LEVELS } from '@core/bots/shared/levels'
import { policyOf } from '@core/party/shared/policy'
import type { TableView } from '@core/party/shared/view'
import { lobbyLimit } from '@core/rules/presets'
import { AddPerson } from '@renderer/features/pass-and-play'
import { t } from '@renderer/locales/i18n'
import { isPerson } from '@renderer/session/players'
import { useVisit } from '@renderer/session/visit'
import AppIcon from '@renderer/ui/AppIcon.vue'
import PlayerGallery from './PlayerGallery.vue'
import PlayerList from './PlayerList.vue'
import RoomOffer from './RoomOffer.vue'
import SeatButton from './SeatButton.vue'
import SeatOrder from './SeatOrder.vue'

const props = defineProps<{ table: TableView; gallery: boolean }>()

const visit = useVisit()
const limit = computed(() => lobbyLimit(props.table.rules))
const isShared = computed(() => policyOf(props.table).isShared)
const canOrder = computed(
  () => props.table.you.owner && isShared.value && !props.gallery && props.table.seats.length > 1,
)
const isOrdering = shallowRef(false)
watch(canOrder, () => (isOrdering.value = false))

/** Another like the last, since that is most often what is wanted. */
function addBot(): void {
  const last = props.table.seats.findLast((player) => !isPerson(player))?.level
  void visit.ask({ type: 'addBot', level: BOT_LEVELS.find((level) => level === last) ?? 'normal' })
}
</script>

<template>
  <section class="panel stack">
    <div class="row heading">
      <h2 class="eyebrow">{{ t('lobby.seatCount', { count: table.seats.length, limit }) }}</h2>
      <button
        v-if="canOrder"
        type="button"
        class="button plain order-seats"
        @click="isOrdering = !isOrdering"
      >
        <AppIcon v-if="!isOrdering" name="swap" />{{ t(isOrdering ? 'seating.done' : 'seating.order') }}
      </button>
      <SeatButton v-if="gallery" />
    </div>
    <SeatOrder v-if="isOrdering" :table="table" />
    <template v-else>
      <PlayerGallery v-if="gallery" :table="table" />
      <PlayerList v-else :table="table" />
      <RoomOffer :table="table" />
      <AddPerson v-if="table.curtain" />
      <div v-if="!gallery" class="row buttons">
        <button
          v-if="table.you.owner"
          type="button"
          class="button"
          :aria-disabled="table.seats.length >= limit"
          @click="addBot"
        >
          <AppIcon name="plus" />{{ t('lobby.addBot') }}
        </button>
        <SeatButton v-if="isShared" />
      </div>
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

.buttons > * {
  flex: 1;
  padding-inline: 0.5em;
}
</style>
