<script setup lang="ts">
import { RadioGroupItem, RadioGroupRoot } from 'reka-ui'
import { computed, shallowRef, useId } from 'vue'
import { shippedIdOf, shippedRules } from '@core/rules/gallery'
import type { Rules } from '@core/rules/presets'
import { titleOf } from '@core/rules/titles'
import { t } from '@renderer/locales/i18n'
import { onDemand } from '@renderer/ui/on-demand'
import { knownNames } from './known-names'
import { setName } from './rule-words'

/** The best-known rule sets, and one button for every other. A choice shows only once it has been taken up. */
const props = defineProps<{ label: string; rules: Rules; bare?: boolean }>()
const emit = defineEmits<{ choose: [rules: Rules] }>()

const GalleryDialog = onDemand(() => import('./GalleryDialog.vue'))

const id = useId()
const known = computed(() => knownNames().find((name) => name === shippedIdOf(props.rules)) ?? null)
const isChanged = computed(() => titleOf(props.rules).houseRules)
const isOpen = shallowRef(false)

function choose(rules: Rules): void {
  isOpen.value = false
  emit('choose', rules)
}
</script>

<template>
  <fieldset>
    <legend :id="id" :class="{ 'visually-hidden': bare }">{{ label }}</legend>
    <RadioGroupRoot class="sets" :model-value="known" :aria-labelledby="id">
      <RadioGroupItem
        v-for="name in knownNames()"
        :key="name"
        class="choice"
        :value="name"
        :aria-label="t(`rules.names.${name}`)"
        :aria-describedby="`${id}-${name}`"
        @select="choose(shippedRules(name))"
      >
        {{ t(`rules.names.${name}`) }}
        <small :id="`${id}-${name}`">{{
          t(name === known && isChanged ? 'editor.title' : `rules.apart.${name}`)
        }}</small>
      </RadioGroupItem>
      <button
        type="button"
        class="choice"
        aria-haspopup="dialog"
        :data-state="known ? undefined : 'checked'"
        :aria-label="known ? t('gallery.label') : t('gallery.labelChosen', { name: setName(rules) })"
        @click="isOpen = true"
      >
        <template v-if="known">{{ t('gallery.open') }}</template>
        <template v-else>
          <bdi class="clipped">{{ setName(rules) }}</bdi>
          <small>{{ t('gallery.open') }}</small>
        </template>
      </button>
    </RadioGroupRoot>
  </fieldset>
  <GalleryDialog v-if="isOpen" :chosen="rules" @choose="choose" @close="isOpen = false" />
</template>

<style scoped>
fieldset {
  position: relative;
  flex: none;
  min-width: 0;
}

legend {
  margin-bottom: 0.4rem;
}

.sets {
  display: grid;
  gap: 0.35rem;
  grid-template-columns: repeat(auto-fit, minmax(min(8rem, 45%), 1fr));
}

.sets > :deep(.choice) {
  min-width: 0;
  min-height: var(--touch);
  padding: 0.2rem 0.25rem;
  border: 1px solid var(--edge);
  border-radius: 0.7rem;
  background: var(--night);
  font-size: 0.95rem;
  font-weight: 650;
  line-height: 1.1;
  text-align: center;
}

bdi,
small {
  display: block;
}

small {
  color: var(--mist);
  font-size: 0.74rem;
  font-weight: 500;
}

.sets > :deep([data-state='checked']) {
  border-color: var(--ivory);
  background: var(--ivory);
  color: var(--ink);
}

[data-state='checked'] small {
  color: inherit;
}
</style>
