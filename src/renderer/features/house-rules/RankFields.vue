<script setup lang="ts">
import { ToggleGroupItem, ToggleGroupRoot } from 'reka-ui'
import { computed } from 'vue'
import { spelledOut } from '@core/rules/card-options'
import { JOKER, type Rank, RANKS } from '@core/rules/cards'
import { conflictAt, conflictOver, goTogether } from '@core/rules/conflicts'
import { type Power, POWER_NAMES } from '@core/rules/power-table'
import { isNotLast, powersOf } from '@core/rules/powers'
import PowerBadge from '@renderer/cards/PowerBadge.vue'
import { ranks } from '@renderer/cards/words'
import { nouns, t } from '@renderer/locales/i18n'
import { capitalised } from '@renderer/locales/prose'
import ToggleSwitch from '@renderer/ui/ToggleSwitch.vue'
import FoldedSection from './FoldedSection.vue'
import OptionField from './OptionField.vue'
import { rankInWords } from './rule-words'
import { useRulesDraft } from './rules-draft'

const props = defineProps<{ rank: Rank }>()

const draft = useRulesDraft()
const named = computed(() => ({ rank: nouns.rank(props.rank) }))
const conflict = computed(() => conflictAt(draft.rules, props.rank) ?? conflictOver(draft.rules, 'powers'))

const CHOICES = spelledOut(POWER_NAMES)

const powersNow = (): Power[] => spelledOut(powersOf(draft.rules, props.rank))
/** Choosing a power turns off those that it cannot go with. */
const powers = computed({
  get: powersNow,
  set(chosen: Power[]) {
    const added = chosen.find((power) => !powersNow().includes(power))
    const kept = chosen.filter((power) => !added || goTogether(draft.rules, power, added))
    draft.change({ powers: { ...draft.rules.powers, [props.rank]: kept } })
  },
})
const bars = computed({
  get: () => draft.rules.notOn?.[props.rank] ?? [],
  set: (chosen: Rank[]) => draft.change({ notOn: { ...draft.rules.notOn, [props.rank]: chosen } }),
})
const notLast = computed({
  get: () => isNotLast(draft.rules, props.rank),
  set: (isOn) =>
    draft.change({
      notLast: RANKS.filter((rank) => (rank === props.rank ? isOn : isNotLast(draft.rules, rank))),
    }),
})
</script>

<template>
  <OptionField v-if="rank === JOKER" option="jokers" />
  <template v-if="rank !== JOKER || draft.rules.jokers || conflict">
    <ToggleGroupRoot
      v-model="powers"
      type="multiple"
      :roving-focus="false"
      class="powers"
      :aria-label="t('editor.powersOf', named)"
    >
      <ToggleGroupItem v-for="power in CHOICES" :key="power" :value="power" class="chip row">
        <svg viewBox="-14 -14 28 28" aria-hidden="true"><PowerBadge :power="power" /></svg>
        {{ capitalised(t(`power.${power}.name`)) }}
      </ToggleGroupItem>
    </ToggleGroupRoot>
    <p class="words" :class="{ fault: conflict }" aria-live="polite">
      {{ conflict ? t(`conflict.${conflict}`) : rankInWords(draft.rules, rank) || t('editor.plain', named) }}
    </p>
    <FoldedSection :title="t('editor.limits')" :open="bars.length > 0 || notLast">
      <h4 aria-hidden="true">{{ t('editor.notOn', named) }}</h4>
      <ToggleGroupRoot
        v-model="bars"
        type="multiple"
        :roving-focus="false"
        class="bars"
        :aria-label="t('editor.notOn', named)"
      >
        <ToggleGroupItem
          v-for="other in RANKS"
          :key="other"
          :value="other"
          class="chip"
          :aria-label="ranks(other)"
        >
          {{ t(`card.index.${other}`) }}
        </ToggleGroupItem>
      </ToggleGroupRoot>
      <ToggleSwitch v-model="notLast" :label="t('editor.notLast', named)" :note="t('editor.notLastNote')" />
    </FoldedSection>
  </template>
</template>

<style scoped>
.powers,
.bars {
  display: grid;
  gap: 0.3rem;
  grid-template-columns: repeat(auto-fit, minmax(44px, 1fr));
}

.powers {
  grid-template-columns: repeat(2, 1fr);
}

:root:not([data-shape='tall']) .powers {
  grid-template-columns: repeat(5, 1fr);
}

.chip {
  gap: 0.4rem;
  min-height: var(--touch);
  border: 1px solid var(--edge);
  border-radius: 0.7rem;
  background: var(--night);
  font-size: 0.9rem;
  font-weight: 650;
  line-height: 1.1;
}

.powers .chip {
  padding: 0 0.45rem;
  text-align: start;
  overflow-wrap: normal;
}

.chip[data-state='on'] {
  border-color: var(--ivory);
  background: var(--ivory);
  color: var(--ink);
}

svg {
  flex: none;
  width: 1.6rem;
  height: 1.6rem;
}

/* Room for two lines, so that what lies below seldom moves under a finger. */
.words {
  min-height: 2.8em;
}

h4 {
  margin: 0;
  font: inherit;
}
</style>
