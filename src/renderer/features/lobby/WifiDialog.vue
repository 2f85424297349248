<script setup lang="ts">
import { shallowRef, useId } from 'vue'
import { type Wifi, WIFI_LIMITS } from '@core/party/shared/network'
import type { TableView } from '@core/party/shared/view'
import { t } from '@renderer/locales/i18n'
import { keychain } from '@renderer/session/platform'
import { useVisit } from '@renderer/session/visit'
import AppDialog from '@renderer/ui/AppDialog.vue'
import { useNotices } from '@renderer/ui/notices'
import ToggleSwitch from '@renderer/ui/ToggleSwitch.vue'

const props = defineProps<{ table: TableView }>()
const emit = defineEmits<{ close: [] }>()

const id = useId()
const visit = useVisit()
const name = shallowRef(props.table.wifi?.name ?? '')
const password = shallowRef(props.table.wifi?.password ?? '')
const remembers = shallowRef(false)
const fault = shallowRef<'nameMissing' | 'nameTooLong' | 'passwordTooLong' | null>(null)

// It is only offered. The next party may be somewhere else, with guests who should not have it.
void keychain?.keptWifi().then((kept) => {
  if (!kept) return
  remembers.value = true
  if (!name.value && !password.value) [name.value, password.value] = [kept.name, kept.password]
})

function faultIn(wifi: Wifi): typeof fault.value {
  if (!wifi.name) return 'nameMissing'
  if (new TextEncoder().encode(wifi.name).length > WIFI_LIMITS.name) return 'nameTooLong'
  return wifi.password.length > WIFI_LIMITS.password ? 'passwordTooLong' : null
}

async function show(): Promise<void> {
  // Spaces at either end are part of a name or a password.
  const wifi = { name: name.value, password: password.value }
  fault.value = faultIn(wifi)
  if (fault.value || !(await visit.ask({ type: 'setWifi', wifi }))) return
  if (remembers.value && !(await keychain?.keepWifi(wifi))) useNotices().warn(() => t('wifi.notRemembered'))
  emit('close')
}

async function hide(): Promise<void> {
  if (await visit.ask({ type: 'setWifi', wifi: null })) emit('close')
}

function remember(on: boolean): void {
  remembers.value = on
  if (!on) void keychain?.keepWifi(null)
}

const AS_TYPED = {
  autocomplete: 'off',
  autocapitalize: 'off',
  autocorrect: 'off',
  spellcheck: false,
  dir: 'auto',
}
</script>

<template>
  <AppDialog :title="t('wifi.title')" @close="emit('close')">
    <form :id="id" class="stack" @submit.prevent="show">
      <p class="quiet">{{ t('wifi.purpose') }}</p>
      <label class="stack">
        {{ t('wifi.name') }}
        <input v-model="name" v-bind="AS_TYPED" class="field" :aria-invalid="fault?.startsWith('name')" />
      </label>
      <label class="stack">
        {{ t('wifi.password') }}
        <input
          v-model="password"
          v-bind="AS_TYPED"
          class="field"
          :placeholder="t('wifi.noPassword')"
          :aria-invalid="fault === 'passwordTooLong'"
        />
      </label>
      <ToggleSwitch
        v-if="keychain"
        :label="t('wifi.remember')"
        :model-value="remembers"
        @update:model-value="remember"
      />
      <p v-if="fault" class="fault" role="alert">{{ t(`wifi.${fault}`) }}</p>
    </form>
    <template #actions>
      <button v-if="table.wifi" type="button" class="button" @click="hide">{{ t('wifi.hide') }}</button>
      <button :form="id" class="button primary">{{ t('wifi.show') }}</button>
    </template>
  </AppDialog>
</template>

<style scoped>
label {
  --gap: 0.4rem;
}
</style>
