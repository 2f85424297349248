<script setup lang="ts">
import { shallowRef } from 'vue'
import { must } from '@core/base/result'
import { codeInLink } from '@core/party/shared/entry'
import type { FoundTable } from '@protocol/desktop/calls'
import { t } from '@renderer/locales/i18n'
import { useDialogs } from '@renderer/session/dialogs'
import { useJoining } from '@renderer/session/joining'
import { useNavigation } from '@renderer/session/navigation'
import { useNearby } from '@renderer/session/nearby'
import { lan } from '@renderer/session/platform'
import { useBack } from '@renderer/ui/back'
import IconButton from '@renderer/ui/IconButton.vue'
import NearbyTable from './NearbyTable.vue'

const navigation = useNavigation()
const joining = useJoining()
const dialogs = useDialogs()
const nearby = useNearby()
const address = shallowRef('')
const fault = shallowRef<string | null>(null)
const otherVersion = shallowRef<FoundTable | null>(null)
const isReaching = shallowRef(false)

useBack('screen', () => (navigation.page = 'home'))

async function reach(watching: boolean): Promise<void> {
  if (isReaching.value) return
  fault.value = otherVersion.value = null
  isReaching.value = true
  const found = await must(lan).reachTable(address.value)
  isReaching.value = false
  if (!found.ok) fault.value = t(`reachFault.${found.error}`, { address: address.value.trim() })
  else if (!found.value.info) otherVersion.value = found.value
  else if (navigation.page === 'join')
    await joining.visitTable(found.value, watching, codeInLink(address.value))
}
</script>

<template>
  <main class="join">
    <div class="sheet stack">
      <div class="row">
        <IconButton icon="back" :label="t('app.back')" @click="navigation.page = 'home'" />
        <h1>{{ t('home.join') }}</h1>
      </div>
      <div class="columns">
        <section class="panel stack">
          <h2 id="nearby" class="eyebrow">{{ t('join.nearby') }}</h2>
          <ul aria-labelledby="nearby" aria-live="polite">
            <NearbyTable v-for="table in nearby.tables" :key="table.address" :table="table" />
            <li v-if="nearby.tables.length === 0" class="searching quiet">
              <span v-if="!nearby.trouble" class="radar" />{{ t(`join.${nearby.trouble ?? 'looking'}`) }}
            </li>
          </ul>
        </section>
        <form class="panel stack" @submit.prevent="reach(false)">
          <label for="address" class="eyebrow">{{ t('join.address') }}</label>
          <p id="address-note" class="quiet">{{ t('join.addressNote') }}</p>
          <input
            id="address"
            v-model="address"
            class="field"
            aria-describedby="address-note"
            dir="ltr"
            placeholder="192.168.1.20:21010"
            autocomplete="off"
          />
          <div class="row buttons">
            <button class="button primary" :aria-busy="isReaching">
              {{ t(isReaching ? 'join.reaching' : 'join.join') }}
            </button>
            <button type="button" class="button" @click="reach(true)">{{ t('join.watch') }}</button>
          </div>
          <p v-if="fault" class="fault" role="alert">{{ fault }}</p>
          <ul v-if="otherVersion" aria-live="assertive">
            <NearbyTable :table="otherVersion" />
          </ul>
          <button type="button" class="button plain quiet" @click="dialogs.show('help')">
            {{ t('join.help') }}
          </button>
        </form>
      </div>
    </div>
  </main>
</template>

<style scoped>
.join {
  display: grid;
  padding: 0.75rem;
  overflow-y: auto;
  grid-template-columns: 100%;
}

.sheet {
  width: min(100%, 62rem);
  margin: auto;
}

.columns {
  display: grid;
  gap: 1rem;
  grid-template-columns: minmax(0, 3fr) minmax(0, 2fr);
}

[data-shape='tall'] .columns {
  grid-template-columns: 100%;
}

[data-shape='wide'] .columns {
  min-height: 24rem;
}

section ul {
  flex: 1;
}

.searching {
  display: flex;
  flex-direction: column;
  align-items: center;
  justify-content: center;
  gap: 1.2rem;
  height: 100%;
  padding: 1rem;
  text-align: center;
}

.radar {
  width: 1rem;
  height: 1rem;
  border-radius: 50%;
  background: var(--brass);
}

.radar::after {
  display: block;
  height: 100%;
  border-radius: 50%;
  background: var(--brass);
  opacity: 0;
  animation: radar 2s ease-out infinite;
  content: '';
}

.buttons > * {
  flex: 1;
}

.plain {
  margin-top: auto;
}

@keyframes radar {
  from {
    opacity: 0.6;
  }

  to {
    scale: 3.5;
  }
}
</style>
