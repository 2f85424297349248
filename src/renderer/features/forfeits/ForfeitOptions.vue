<script setup lang="ts">
import { computed, shallowRef } from 'vue'
import {
  BIG_PICK_UP,
  FORFEIT_LISTS,
  type ForfeitList,
  type ForfeitSettings,
  type Trigger,
  TRIGGERS,
} from '@core/party/shared/forfeits'
import type { TableView } from '@core/party/shared/view'
import { t } from '@renderer/locales/i18n'
import { useVisit } from '@renderer/session/visit'
import ChoiceGroup from '@renderer/ui/ChoiceGroup.vue'
import ToggleSwitch from '@renderer/ui/ToggleSwitch.vue'
import ForfeitListDialog from './ForfeitListDialog.vue'

const USUAL: ForfeitSettings = { list: 'family', triggers: [] }

const props = defineProps<{ table: TableView }>()

const visit = useVisit()
const settings = computed(() => props.table.settings.forfeits)
const openList = shallowRef<ForfeitList | null>(null)
const configure = (changes: Partial<ForfeitSettings> | null): Promise<boolean> =>
  visit.ask({
    type: 'configure',
    settings: { forfeits: changes && { ...USUAL, ...settings.value, ...changes } },
  })

/** An own list is in use only once it has something in it. */
function choose(list: ForfeitList): void {
  if (list === 'own' && !props.table.ownForfeits) openList.value = list
  else void configure({ list })
}

function switchTrigger(trigger: Trigger, isOn: boolean): void {
  const triggers = TRIGGERS.filter((each) =>
    each === trigger ? isOn : settings.value?.triggers.includes(each),
  )
  void configure({ triggers })
}
</script>

<template>
  <ToggleSwitch
    :label="t('forfeits.title')"
    :note="t('forfeits.note')"
    :model-value="Boolean(settings)"
    @update:model-value="configure($event ? {} : null)"
  />
  <div v-if="settings" class="stack details">
    <ChoiceGroup
      :label="t('forfeits.list')"
      :options="FORFEIT_LISTS.map((value) => ({ value, label: t(`forfeits.lists.${value}`) }))"
      :model-value="settings.list"
      bare
      @update:model-value="choose"
    />
    <button type="button" class="button" @click="openList = settings.list">
      {{ t(settings.list === 'own' ? 'forfeits.edit' : 'forfeits.read') }}
    </button>
    <p class="quiet">{{ t('forfeits.triggers') }}</p>
    <ToggleSwitch
      v-for="trigger in TRIGGERS"
      :key="trigger"
      :label="t(`forfeits.cause.${trigger}`, { size: BIG_PICK_UP })"
      :model-value="settings.triggers.includes(trigger)"
      @update:model-value="switchTrigger(trigger, $event)"
    />
  </div>
  <ForfeitListDialog
    v-if="openList"
    :list="openList"
    @saved="configure({ list: $event > 0 ? 'own' : 'family' })"
    @close="openList = null"
  />
</template>

<style scoped>
.details {
  --gap: 0.3rem;

  flex: none;
  padding-inline-start: 0.8rem;
  border-inline-start: 0.15rem solid var(--line);
}

p {
  margin-top: 0.5rem;
}
</style>
