<script setup lang="ts">
import { computed, useId } from 'vue'
import type { TableView } from '@core/party/shared/view'
import { t } from '@renderer/locales/i18n'
import { leftOut } from '@renderer/session/players'
import RoomOffer from './RoomOffer.vue'
import { useDealing } from './useDealing'

const props = defineProps<{ table: TableView }>()

const id = useId()
const { label, isTooFew, plan, oneTable, deal, dealOneTable } = useDealing(() => props.table)
const needsRoom = computed(() => leftOut(props.table).length > 0)
</script>

<template>
  <div class="deal">
    <div v-if="needsRoom" class="room row"><RoomOffer :table="table" /></div>
    <p v-if="plan" :id="`${id}-plan`" class="plan" :class="{ alone: !oneTable }">{{ plan }}</p>
    <button
      type="button"
      class="button large main"
      :class="{ primary: !isTooFew && !needsRoom }"
      :aria-disabled="isTooFew"
      :aria-describedby="plan ? `${id}-plan` : undefined"
      @click="deal"
    >
      {{ label }}
    </button>
    <button
      v-if="oneTable"
      type="button"
      class="button one-table"
      :aria-label="t('deal.oneTable')"
      :aria-describedby="`${id}-changes`"
      @click="dealOneTable"
    >
      <span>
        {{ t('deal.oneTable') }}
        <small :id="`${id}-changes`" class="quiet">{{ oneTable.words }}</small>
      </span>
    </button>
  </div>
</template>

<style scoped>
/* The main button keeps its place, whatever comes and goes around it. */
.deal {
  display: grid;
  align-items: center;
  width: 100%;
  grid-template: 'room room room' 'plan main other' / minmax(0, 1fr) 22rem minmax(0, 1fr);
}

.room {
  flex-wrap: wrap;
  justify-content: center;
  margin-bottom: 0.5rem;
  grid-area: room;
}

.plan {
  margin-inline-end: 1rem;
  font-size: 1.1rem;
  font-weight: 700;
  line-height: 1.15;
  grid-area: plan;
  text-align: end;
}

.main {
  grid-area: main;
}

.one-table {
  margin-inline-start: 1rem;
  grid-area: other;
  justify-self: start;
  white-space: normal;
}

small {
  display: block;
  font-size: 0.75rem;
  font-weight: 500;
}

[data-shape='flat'] .main {
  min-height: var(--touch);
}

[data-shape='tall'] .deal {
  grid-template: 'room room' 'plan other' 'main main' / minmax(0, 1fr) fit-content(55%);
}

[data-shape='tall'] .plan {
  margin: 0 0.5rem 0.4rem;
  text-align: start;
}

[data-shape='tall'] .plan.alone {
  grid-column: 1 / -1;
  text-align: center;
}

[data-shape='tall'] .one-table {
  margin: 0 0 0.4rem;
}
</style>
