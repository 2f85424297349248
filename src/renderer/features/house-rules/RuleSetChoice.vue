<script setup lang="ts">
import { computed, shallowRef } from 'vue'
import { PRESET_IDS, presetRules, type Rules } from '@core/rules/presets'
import { t } from '@renderer/locales/i18n'
import ChoiceGroup from '@renderer/ui/ChoiceGroup.vue'
import { onDemand } from '@renderer/ui/on-demand'
import { setName } from './rule-words'

/** The five presets, and one button for every other rule set. */
defineProps<{ label: string; rules: Rules; bare?: boolean }>()
const emit = defineEmits<{ choose: [rules: Rules] }>()

const GalleryDialog = onDemand(() => import('./GalleryDialog.vue'))

const presets = computed(() => PRESET_IDS.map((preset) => ({ value: preset, label: setName({ preset }) })))
const isOpen = shallowRef(false)

function choose(rules: Rules): void {
  isOpen.value = false
  emit('choose', rules)
}
</script>

<template>
  <ChoiceGroup
    :label="label"
    :bare="bare"
    :options="presets"
    :model-value="rules.name ? null : rules.preset"
    @update:model-value="choose(presetRules($event))"
  >
    <button
      type="button"
      class="choice more"
      aria-haspopup="dialog"
      :data-state="rules.name && 'checked'"
      :aria-label="rules.name ? t('gallery.labelChosen', { name: setName(rules) }) : t('gallery.label')"
      @click="isOpen = true"
    >
      <bdi>{{ rules.name ? setName(rules) : t('gallery.open') }}</bdi>
    </button>
  </ChoiceGroup>
  <GalleryDialog v-if="isOpen" :chosen="rules.name" @choose="choose" @close="isOpen = false" />
</template>

<style scoped>
/* A long name is cut short, so that the buttons stay where they are. */
.more {
  width: 0;
}

.more bdi {
  max-height: 2.1em;
  overflow: hidden;
  line-height: 1.05;
  white-space: normal;
}
</style>
