<script setup lang="ts">
import { computed } from 'vue'
import { t } from '@renderer/locales/i18n'
import IconButton from '@renderer/ui/IconButton.vue'
import { useShape } from '@renderer/ui/useShape'
import BarMenu, { type BarAction } from './BarMenu.vue'
import BarTitle from './BarTitle.vue'
import { useDialogs } from './dialogs'
import { usePreferences } from './preferences'

const props = defineProps<{
  title?: string
  /** It has no room on a phone for muting, which Settings also does. */
  busy?: boolean
  /** With this, its exit leaves no table. */
  backLabel?: string
  /** With these, a phone shows only the slot's buttons and Rules. All else goes into a menu. */
  extras?: BarAction[]
}>()
const emit = defineEmits<{ leave: [] }>()

const dialogs = useDialogs()
const preferences = usePreferences()
const { shape } = useShape()
const hasMenu = computed(() => props.extras !== undefined && shape.value !== 'wide')
const exit = computed((): BarAction => ({
  icon: props.backLabel ? 'back' : 'exit',
  label: props.backLabel ?? t('bar.leave'),
  act: () => emit('leave'),
}))
const lesser = computed((): BarAction[] => {
  const { sound } = preferences.chosen
  const mute: BarAction = {
    icon: sound ? 'sound' : 'muted',
    label: t(sound ? 'bar.mute' : 'bar.unmute'),
    act: preferences.toggleSound,
  }
  return [
    ...(props.extras ?? []),
    ...(props.busy && shape.value !== 'wide' ? [] : [mute]),
    { icon: 'settings', label: t('settings.title'), act: () => dialogs.show('settings') },
  ]
})
</script>

<template>
  <nav class="table-bar" :class="{ 'has-menu': hasMenu }" :aria-label="t('bar.label')">
    <IconButton v-if="!hasMenu" :icon="exit.icon" :label="exit.label" @click="exit.act" />
    <slot name="title" />
    <BarTitle :title="title" />
    <slot />
    <IconButton icon="rules" :label="t('rules.title')" @click="dialogs.show('rules')" />
    <BarMenu v-if="hasMenu" :actions="[...lesser, exit]" />
    <template v-else>
      <!-- Counted from the end, so that a button keeps the focus when its own icon changes, or a hint is offered. -->
      <IconButton
        v-for="({ icon, label, act }, index) in lesser"
        :key="lesser.length - index"
        :icon="icon"
        :label="label"
        @click="act()"
      />
    </template>
  </nav>
</template>

<style scoped>
.table-bar {
  display: flex;
  align-items: center;
  min-width: 0;
  color: var(--mist);
  pointer-events: none;
}

[data-shape='tall'] .has-menu .title {
  margin-inline-start: 0.7rem;
}

.table-bar :deep(button) {
  pointer-events: auto;
}
</style>
