<script setup lang="ts">
import { computed, onUnmounted, shallowRef, useId } from 'vue'
import { clipped } from '@core/base/faults'
import { FILE_LIMITS } from '@core/base/file-limits'
import {
  type ForfeitList,
  forfeitsIn,
  isTooLong,
  LONGEST_FORFEIT,
  MOST_OWN_FORFEITS,
  SHIPPED_FORFEITS,
} from '@core/party/shared/forfeits'
import { isMessageKey, t } from '@renderer/locales/i18n'
import { usePreferences } from '@renderer/session/preferences'
import { useVisit } from '@renderer/session/visit'
import AppDialog from '@renderer/ui/AppDialog.vue'

/** So many of the longest fit in one message to the host. */
const IN_ONE_REQUEST = 15

const props = defineProps<{ list: ForfeitList }>()
const emit = defineEmits<{ saved: [count: number]; close: [] }>()

const visit = useVisit()
const preferences = usePreferences()
const id = useId()
const shipped = computed(() =>
  Array.from({ length: SHIPPED_FORFEITS }, (_, index) => `forfeits.${props.list}.${index + 1}`).flatMap(
    (key) => (isMessageKey(key) ? t(key) : []),
  ),
)
const typed = shallowRef(preferences.chosen.forfeits)
const forfeits = computed(() => forfeitsIn(typed.value))
const fault = computed(() => {
  const count = forfeits.value.length
  if (count > MOST_OWN_FORFEITS) return t('forfeits.tooMany', { most: MOST_OWN_FORFEITS, count })
  const long = forfeits.value.find(isTooLong)
  return long && t('forfeits.tooLong', { most: LONGEST_FORFEIT, start: clipped(long) })
})

async function save(): Promise<void> {
  const lines = forfeits.value
  if (fault.value) return
  for (let from = 0; from === 0 || from < lines.length; from += IN_ONE_REQUEST) {
    const part = lines.slice(from, from + IN_ONE_REQUEST)
    if (!(await visit.ask({ type: 'setForfeits', forfeits: part, add: from > 0 }))) return
  }
  emit('saved', lines.length)
  emit('close')
}

/** What has been typed is kept on this device however the dialog is left. */
function keep(): void {
  const isStorable = typed.value.length <= FILE_LIMITS.storedTextLength
  if (isStorable && typed.value !== preferences.chosen.forfeits) preferences.change({ forfeits: typed.value })
}
onUnmounted(keep)
</script>

<template>
  <AppDialog :title="t(`forfeits.lists.${list}`)" :wide="list !== 'own'" @close="emit('close')">
    <template v-if="list === 'own'">
      <label :for="id">{{ t('forfeits.oneALine') }}</label>
      <textarea
        :id="id"
        v-model="typed"
        class="field"
        rows="8"
        dir="auto"
        data-safe
        :aria-invalid="Boolean(fault)"
        @change="keep"
      />
      <p v-if="fault" class="fault" role="alert">{{ fault }}</p>
    </template>
    <ul v-else>
      <li v-for="forfeit in shipped" :key="forfeit">{{ forfeit }}</li>
    </ul>
    <template v-if="list === 'own'" #actions>
      <p class="quiet">{{ t('forfeits.count', forfeits.length) }}</p>
      <button type="button" class="button primary" :aria-disabled="Boolean(fault)" @click="save">
        {{ t('forfeits.use') }}
      </button>
    </template>
  </AppDialog>
</template>

<style scoped>
textarea {
  flex: none;
  padding-block: 0.5rem;
  color: inherit;
  font-family: inherit;
  resize: none;
}

li {
  padding-block: 0.4rem;
  border-top: 1px solid var(--line);
}
</style>
