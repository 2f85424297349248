<script setup lang="ts">
import { computed } from 'vue'
import { rankOf } from '@shared/cards'
import type { GameView } from '@shared/view'
import { type Flip } from '../../composables/useSuspense'
import { useHandling } from '../../composables/useHandling'
import { t } from '../../i18n'
import { throwInCards } from '../../table/standing'
import { aRank, demandInWords } from '../../words/cards'
import TurnTimer from './TurnTimer.vue'

const props = defineProps<{
  view: GameView
  names: string[]
  flip: Flip | null
  live: boolean
  endsAt: number | null
}>()

const { arranging } = useHandling()
const isFlipping = computed(() => props.flip !== null && !props.flip.turned)
const isMine = computed(
  () => !isFlipping.value && (props.view.turn === props.view.own?.seat || arranging.draft.value !== null),
)

const status = computed(() => {
  const { view } = props
  if (view.phase === 'over') return t('table.over')
  if (view.turn === null) return t(isMine.value ? 'table.arrange' : 'table.arranging')
  if (isFlipping.value) return t('table.flipping')
  return t(isMine.value ? 'table.yourTurn' : 'table.toPlay')
})

const mover = computed(() =>
  isMine.value || isFlipping.value ? undefined : props.names[props.view.turn ?? -1],
)
const isEclipsed = computed(() => props.live && throwInCards(props.view.own?.offer).length > 0)

const advice = computed(() => {
  const { own, demand, phase, rules } = props.view
  if (arranging.draft.value) {
    if (arranging.lifted.value) return t('table.swapWith')
    const missing = rules.tableCards - arranging.draft.value.length
    return missing > 0 ? t('table.layMore', missing) : t('table.swapAny')
  }
  if (phase !== 'play') return ''
  const [lowest] = own?.offer.play ?? []
  const mustLead = own && lowest && own.offer.whyNot.hand === 'mustLeadLowest'
  return mustLead ? t('table.lead', { card: aRank(rankOf(lowest)) }) : demandInWords(demand)
})
</script>

<template>
  <div class="prompt" :class="{ eclipsed: isEclipsed }">
    <p class="status" :class="{ mine: isMine }" role="status">
      <bdi v-if="mover" class="clipped">{{ mover }}&nbsp;</bdi>{{ status }}
    </p>
    <p v-if="advice" class="advice" :aria-live="isMine ? 'polite' : 'off'">{{ advice }}</p>
    <TurnTimer v-if="endsAt !== null" :ends-at="endsAt" />
  </div>
</template>

<style scoped>
.prompt {
  position: relative;
  display: flex;
  align-items: center;
  justify-content: center;
  gap: 0.3em 0.6em;
  min-width: 0;
  font-size: var(--prompt-size);
  grid-area: prompt;
}

.status {
  display: flex;
  min-width: 0;
  white-space: nowrap;
  padding: 0.22em 0.8em;
  border-radius: 1em;
  background: var(--glass);
  font-size: 0.9em;
  font-weight: 650;
}

bdi {
  max-width: 8em;
}

/* The button for a throw-in takes its place. */
.eclipsed {
  opacity: 0;
}

.mine {
  flex: none;
  background: var(--brass);
  box-shadow: 0 0 0.9em var(--brass-glow);
  color: var(--ink);
  font-weight: 800;
}

.advice {
  font-family: var(--font-display);
  font-weight: 700;
  white-space: nowrap;
}

[data-shape='flat'] .prompt {
  flex-direction: column;
}

[data-shape='flat'] .status {
  max-width: 100%;
}

[data-shape='flat'] .advice {
  line-height: 1.1;
  text-align: center;
  white-space: normal;
}
</style>
