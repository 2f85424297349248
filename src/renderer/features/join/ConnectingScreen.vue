<script setup lang="ts">
import { useTimeout } from '@vueuse/core'
import { computed } from 'vue'
import { FrontPage } from '@renderer/features/home'
import { t } from '@renderer/locales/i18n'
import { useNavigation } from '@renderer/session/navigation'
import { hasHomeScreen, isInBrowser, lan } from '@renderer/session/platform'
import { useVisit } from '@renderer/session/visit'

const visit = useVisit()
const navigation = useNavigation()
/** A good connection is made before there is time to read about it. */
const isNoticeable = useTimeout(600)
const isSlow = useTimeout(5000)
/** Until the table arrives, a connection that is open is still connecting. */
const status = computed(() => (visit.status === 'online' ? 'connecting' : visit.status))
const isWaiting = computed(() => status.value === 'connecting')
const address = computed(() => visit.destination?.address ?? '')

function comeBack(watching: boolean): void {
  if (visit.destination) visit.enter({ ...visit.destination, watching })
}

function useBrowser(): void {
  if (lan) void lan.openInBrowser(address.value)
  else location.reload()
}
</script>

<template>
  <FrontPage v-if="isNoticeable || !isWaiting">
    <div class="panel stack">
      <p role="status">
        {{ t(`link.${status}`, { url: `http://${address}` }) }}
      </p>
      <p v-if="isWaiting && isSlow" class="fault" role="alert">
        {{ t(isInBrowser ? 'link.slowInBrowser' : 'link.slowInApp', { address }) }}
      </p>
      <template v-if="visit.status === 'replaced'">
        <button type="button" class="button primary" @click="comeBack(false)">
          {{ t('link.playHere') }}
        </button>
        <button v-if="isInBrowser" type="button" class="button" @click="comeBack(true)">
          {{ t('join.watch') }}
        </button>
      </template>
      <button v-if="visit.status === 'removed'" type="button" class="button" @click="visit.askToReturn">
        {{ t('link.askToReturn') }}
      </button>
      <button v-if="visit.status === 'unknownKey'" type="button" class="button" @click="visit.joinAnew">
        {{ t('link.joinAnew') }}
      </button>
      <button
        v-if="visit.status === 'protocolMismatch'"
        type="button"
        class="button primary"
        @click="useBrowser"
      >
        {{ t(lan ? 'join.openInBrowser' : 'link.reload') }}
      </button>
      <button v-if="hasHomeScreen" type="button" class="button" @click="navigation.leave()">
        {{ t('app.back') }}
      </button>
    </div>
  </FrontPage>
  <main v-else aria-busy="true" />
</template>
