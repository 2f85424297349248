<script setup lang="ts">
import { computed, onMounted, onScopeDispose, useTemplateRef, watchEffect } from 'vue'
import type { PlayerInfo } from '@core/party/shared/view'
import { GameTable } from '@renderer/features/game'
import { rulesName } from '@renderer/features/house-rules'
import { usePractice } from '@renderer/features/practice'
import { t } from '@renderer/locales/i18n'
import { labels } from '@renderer/locales/prose'
import TableBar from '@renderer/session/TableBar.vue'
import { offerFile } from '@renderer/ui/files'
import IconButton from '@renderer/ui/IconButton.vue'
import { type Shape, useShape } from '@renderer/ui/useShape'
import { noteOn } from './mistake-words'
import type { PastGame } from './past-game'
import ReplayControls from './ReplayControls.vue'
import RetryScreen from './RetryScreen.vue'
import ReviewPanel from './ReviewPanel.vue'

const DOCK_REM: Record<Shape, number> = { wide: 4.2, flat: 4.2, tall: 8 }
const DOCK_WITH_REVIEW_REM = 17

const props = defineProps<{ game: PastGame; players: PlayerInfo[]; names: string[] }>()
defineEmits<{ close: [] }>()

const practice = usePractice()
const { shape, reserved } = useShape()
const title = computed(() => {
  const { rules, takeBacks } = props.game.record
  return labels([
    rulesName(rules, props.game.record.players.length),
    Boolean(takeBacks) && t('takeBack.mark'),
  ])
})
const panel = computed(() => (shape.value === 'wide' ? props.game.review : null))
const mistake = computed(() => props.game.mistakes.find(({ step }) => step === props.game.step))
const advice = computed(() => (mistake.value ? noteOn(mistake.value, props.names) : null))

/** The focus rests here when the button that had it has gone. */
const dock = useTemplateRef('dock')
onMounted(() => dock.value?.focus())

function review(): void {
  props.game.bringReview()
  dock.value?.focus()
}

function playFromHere(): void {
  const { record, step, subject, levels, places } = props.game
  practice.open(RetryScreen, {
    record,
    step,
    seat: subject,
    levels,
    places,
    mistake: mistake.value,
    names: props.names,
  })
}

watchEffect(() => (reserved.value = panel.value ? DOCK_WITH_REVIEW_REM : DOCK_REM[shape.value]))
onScopeDispose(() => (reserved.value = 0))
</script>

<template>
  <GameTable
    :key="game.seat ?? -1"
    :frame="game.frame"
    :players="players"
    :note="game.seat === null ? null : advice"
  >
    <template #bar>
      <TableBar :title="title" :back-label="t('replay.close')" @leave="$emit('close')">
        <IconButton
          icon="export"
          :label="t('replay.export')"
          @click="offerFile(t('replay.fileName'), { ...game.record, levels: game.levels })"
        />
      </TableBar>
    </template>
  </GameTable>
  <section
    ref="dock"
    class="dock"
    :class="{ reviewing: panel }"
    tabindex="-1"
    :aria-label="t('replay.label')"
    :style="{ minHeight: `${reserved}rem` }"
  >
    <ReviewPanel v-if="panel" :game="game" :review="panel" :names="names" />
    <ReplayControls :game="game" :names="names">
      <button v-if="!panel" type="button" class="button" :class="{ primary: !game.review }" @click="review">
        {{ t('review.start') }}
      </button>
      <button
        type="button"
        class="button"
        :class="{ primary: mistake }"
        :disabled="game.position.places.includes(game.subject)"
        @click="playFromHere"
      >
        {{ t('retry.start') }}
      </button>
    </ReplayControls>
  </section>
</template>

<style scoped>
.dock {
  gap: 0.4rem;
  padding: 0.4rem 1rem;
}

/* The review scrolls within the least height. */
.reviewing {
  height: 0;
}
</style>
