<script setup lang="ts">
import { computed, onUnmounted, shallowRef } from 'vue'
import { nameFault, tidyName } from '@core/base/names'
import { type Goal, goalSchema, isReached, MOST_GAMES, MOST_POINTS } from '@core/party/shared/evening'
import type { TableSettings, TableView } from '@core/party/shared/view'
import { ForfeitOptions } from '@renderer/features/forfeits'
import { t } from '@renderer/locales/i18n'
import { foolTitle } from '@renderer/session/characters'
import { playsRounds } from '@renderer/session/players'
import { refusalInWords } from '@renderer/session/refusals'
import { useVisit } from '@renderer/session/visit'
import ChoiceGroup from '@renderer/ui/ChoiceGroup.vue'
import { useNotices } from '@renderer/ui/notices'
import ToggleSwitch from '@renderer/ui/ToggleSwitch.vue'

type Kind = 'endless' | 'games' | 'points'

const KINDS: Kind[] = ['endless', 'games', 'points']
/** A leader makes about eight points a game, so both take about as long. */
const USUAL = { games: 5, points: 40 }

const props = defineProps<{ table: TableView }>()

const visit = useVisit()
const notices = useNotices()
const configure = (settings: Partial<TableSettings>): Promise<boolean> =>
  visit.ask({ type: 'configure', settings })
const kind = computed(() => KINDS.find((each) => each in (props.table.settings.goal ?? {})) ?? 'endless')
const wordFor = <Named extends Kind>(named: Named): Named | 'rounds' =>
  named === 'games' && playsRounds(props.table) ? 'rounds' : named
const countInForce = (): string => String(Object.values(props.table.settings.goal ?? {})[0] ?? '')
const count = shallowRef(countInForce())
const title = shallowRef(props.table.settings.foolTitle ?? '')
const goal = computed(() => goalSchema.safeParse({ [kind.value]: Number(count.value) }).data)
const titleFault = computed(() => (title.value.trim() ? nameFault(tidyName(title.value)) : null))

const wouldEnd = (wanted: Goal | undefined): boolean =>
  !props.table.evening.isOver && isReached(wanted, props.table.evening)

/** The usual count, or the first multiple of it that is still ahead. */
function firstCount(counted: keyof typeof USUAL): number {
  const { isOver, games, standings } = props.table.evening
  const [reached, most] = counted === 'games' ? [games, MOST_GAMES] : [standings[0]?.points ?? 0, MOST_POINTS]
  return Math.min(most, USUAL[counted] * (Math.floor((isOver ? 0 : reached) / USUAL[counted]) + 1))
}

/** Asks first, if the goal has been met already. */
async function change(settings: Partial<TableSettings>): Promise<void> {
  if (wouldEnd(settings.goal ?? undefined) && !(await notices.ask('endEvening'))) count.value = countInForce()
  else await configure(settings)
}

function choose(chosen: Kind): void {
  if (chosen === kind.value) return
  if (chosen !== 'endless') count.value = String(firstCount(chosen))
  void change({ goal: goalSchema.safeParse({ [chosen]: Number(count.value) }).data ?? null })
}

/** Doing without finals that are due ends the evening, so that is asked first. */
async function switchFinals(finals: boolean): Promise<void> {
  const wouldEndNow = !finals && props.table.evening.finals?.stage === 'due'
  if (!wouldEndNow || (await notices.ask('endEvening'))) await configure({ finals })
}

/** What has been typed counts however the dialog is left. What will not do leaves the old setting standing. */
function commit(): void {
  const { settings, you } = props.table
  const typed = {
    ...(goal.value && { goal: goal.value }),
    ...(!titleFault.value && { foolTitle: tidyName(title.value) || null }),
  }
  const isNew =
    JSON.stringify({ foolTitle: null, ...settings, ...typed }) !==
    JSON.stringify({ foolTitle: null, ...settings })
  if (isNew && you.owner) void change(typed)
}
onUnmounted(commit)
</script>

<template>
  <ChoiceGroup
    :label="t('evening.lasts')"
    :options="KINDS.map((value) => ({ value, label: t(`evening.goal.${wordFor(value)}`) }))"
    :model-value="kind"
    @update:model-value="choose"
  />
  <template v-if="kind !== 'endless'">
    <label class="row">
      <span>{{ t(`evening.count.${wordFor(kind)}`) }}</span>
      <input v-model="count" class="field" inputmode="numeric" :aria-invalid="!goal" @change="commit" />
    </label>
    <p v-if="!goal" class="fault" role="alert">
      {{ t('evening.countUnfit', { most: kind === 'games' ? MOST_GAMES : MOST_POINTS }) }}
    </p>
  </template>
  <ToggleSwitch
    v-if="playsRounds(table)"
    :label="t('evening.withFinals')"
    :note="t('evening.withFinalsNote')"
    :model-value="table.settings.finals ?? false"
    @update:model-value="switchFinals"
  />
  <label class="row">
    <span>{{ t('evening.foolTitle') }}</span>
    <input
      v-model="title"
      class="field"
      dir="auto"
      :placeholder="foolTitle({ settings: { foolTitle: null } })"
      :aria-invalid="titleFault !== null"
      @change="commit"
    />
  </label>
  <p v-if="titleFault" class="fault" role="alert">{{ refusalInWords(titleFault) }}</p>
  <!-- Pass and play has no other options to put them among. -->
  <ForfeitOptions v-if="table.curtain" :table="table" />
</template>

<style scoped>
label span {
  flex: 1;
}

.field {
  width: 11rem;
}
</style>
