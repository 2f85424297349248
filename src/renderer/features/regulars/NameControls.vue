<script setup lang="ts">
import { computed, shallowRef, useId, watch } from 'vue'
import { nameFault, tidyName } from '@core/base/names'
import type { Face } from '@core/party/shared/regulars'
import type { ChangeRefusal, WantedChange } from '@core/regulars/shared/changes'
import { t } from '@renderer/locales/i18n'
import { language } from '@renderer/locales/locale'
import { isolated } from '@renderer/session/names'
import type { Bookkeeping } from '@renderer/session/platform'
import { useNotices } from '@renderer/ui/notices'
import SelectBox from '@renderer/ui/SelectBox.vue'
import { changeRefusalInWords } from './change-words'

const props = defineProps<{ name: string; everyone: Face[]; keeper: Bookkeeping }>()
/** With the name that the person now has, if they are still in the book. */
const emit = defineEmits<{ changed: [name: string | null] }>()

const notices = useNotices()
const id = useId()
const typed = shallowRef(props.name)
const into = shallowRef('')
const refusal = shallowRef<ChangeRefusal | null>(null)
const others = computed(() => [
  { value: '', label: t('regulars.choose') },
  ...props.everyone
    .filter(({ name }) => name !== props.name)
    .map(({ name }) => ({ value: name, label: name }))
    .sort((a, b) => a.label.localeCompare(b.label, language.value)),
])
let isBusy = false

watch([typed, into], () => (refusal.value = null))

async function change(wanted: WantedChange): Promise<void> {
  if (isBusy) return
  isBusy = true
  refusal.value = await props.keeper.changeBook(wanted).finally(() => (isBusy = false))
  if (!refusal.value) emit('changed', wanted.into ?? null)
}

function rename(): void {
  const name = tidyName(typed.value)
  refusal.value = nameFault(name)
  if (!refusal.value && name !== props.name) void change({ kind: 'rename', name: props.name, into: name })
}

async function forget(): Promise<void> {
  if (await notices.ask('forget', { name: isolated(props.name) }))
    await change({ kind: 'forget', name: props.name })
}
</script>

<template>
  <form class="row" @submit.prevent="rename">
    <input
      v-model="typed"
      class="field"
      dir="auto"
      autocomplete="off"
      :aria-label="t('regulars.newName')"
      :aria-describedby="refusal ? id : undefined"
    />
    <button class="button">{{ t('regulars.rename') }}</button>
  </form>
  <div v-if="others.length > 1" class="row merge">
    <SelectBox v-model="into" :label="t('regulars.sameAs')" :options="others" />
    <button type="button" class="button" :disabled="!into" @click="change({ kind: 'merge', name, into })">
      {{ t('regulars.merge') }}
    </button>
  </div>
  <p v-if="refusal" :id="id" class="fault" role="alert">{{ changeRefusalInWords(refusal) }}</p>
  <button type="button" class="button" @click="forget">{{ t('regulars.forget') }}</button>
</template>

<style scoped>
.field {
  flex: 1;
  min-width: 0;
}

.merge {
  flex-wrap: wrap;
  justify-content: flex-end;
}

.merge .select-box {
  flex: 1 1 16rem;
}

.row .button {
  flex: none;
}
</style>
