<script setup lang="ts">
import { computed, shallowRef } from 'vue'
import type { GameView } from '@core/engine/shared/view'
import type { PlayerInfo, TableView } from '@core/party/shared/view'
import { t } from '@renderer/locales/i18n'
import { useVisit } from '@renderer/session/visit'
import FaceChoice from './FaceChoice.vue'
import PredictDialog from './PredictDialog.vue'
import { candidatesAmong, predictionAmong, predictionInWords } from './prediction'
import TablesDialog from './TablesDialog.vue'

/** As many as fit across a phone, beside the question. */
const MOST_FACES = 5

/** What there is to do with no cards to play. `game` is the moment that is shown, which a blind flip holds back. */
const props = defineProps<{ view: TableView; game: GameView; players: PlayerInfo[]; narrow?: boolean }>()

const visit = useVisit()
const opened = shallowRef<'predict' | 'tables' | null>(null)
const chosen = shallowRef<number | null>(null)
const candidates = computed(() => candidatesAmong(props.players, props.game))
const prediction = computed(() => predictionAmong(props.players, null, props.view))
const isElsewhere = computed(() => {
  const { round } = props.view
  return round?.own !== undefined && round.own !== round.table
})

function offer(player: number | null): void {
  chosen.value = player
  opened.value = 'predict'
}
</script>

<template>
  <div class="watcher-panel" :class="{ narrow }">
    <p v-if="prediction" class="prediction">{{ predictionInWords(prediction) }}</p>
    <template v-else-if="view.you.mayPredict">
      <button
        v-if="narrow || candidates.length > MOST_FACES"
        type="button"
        class="button"
        @click="offer(null)"
      >
        {{ t('predicting.who') }}
      </button>
      <div v-else class="question row">
        <p aria-hidden="true">{{ t('predicting.who') }}</p>
        <FaceChoice :players="candidates" @choose="offer" />
      </div>
    </template>
    <button
      v-if="isElsewhere"
      type="button"
      class="button"
      @click="visit.ask({ type: 'watch', table: null })"
    >
      {{ t('watching.back') }}
    </button>
    <button v-if="view.round" type="button" class="button" @click="opened = 'tables'">
      {{ t('watching.others') }}
    </button>
    <slot />
    <TablesDialog v-if="opened === 'tables'" @close="opened = null" />
    <PredictDialog
      v-else-if="opened === 'predict' && view.you.mayPredict"
      v-model="chosen"
      :view="view"
      :candidates="candidates"
      @close="opened = null"
    />
  </div>
</template>

<style scoped>
.watcher-panel {
  position: relative;
  z-index: 2;
  display: flex;
  flex-wrap: wrap;
  align-content: center;
  justify-content: center;
  gap: 0.35em;
  min-width: 0;
}

.question,
.prediction {
  justify-content: center;
  width: 100%;
  font-family: var(--font-display);
  font-weight: 700;
  line-height: 1.1;
  text-align: center;
}

.question p {
  flex: 0 1 5.5em;
  font-size: 0.95em;
}

.faces {
  flex: 1;
  max-width: max-content;
  font-family: var(--font-text);
}

.prediction {
  padding: 0.3em 0;
  color: var(--brass);
  overflow-wrap: anywhere;
}

.watcher-panel :deep(.button) {
  padding: 0 0.8em;
  background: var(--glass);
  font-size: 0.9em;
  white-space: normal;
}

.narrow :deep(.button) {
  width: 100%;
}
</style>
