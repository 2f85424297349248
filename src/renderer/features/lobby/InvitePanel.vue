<script setup lang="ts">
import { computed } from 'vue'
import { t } from '@renderer/locales/i18n'
import { useVisit } from '@renderer/session/visit'
import InviteSteps from './InviteSteps.vue'
import JoinCode from './JoinCode.vue'

/** `sideways` puts the words beside the QR code, for a phone. A Wi-Fi code stands `abreast` of the game's on a television. */
defineProps<{ small?: boolean; sideways?: boolean; abreast?: boolean }>()

const visit = useVisit()
const isLocked = computed(() => visit.table?.shut)
const hasNetwork = computed(() => Boolean(visit.table?.addresses.length))
const wifi = computed(() => visit.table?.wifi)
</script>

<template>
  <!-- The owner keeps the code, to show to a watcher or to someone who has lost their page. -->
  <p v-if="isLocked && (small || !visit.table?.you.owner)" class="locked quiet">{{ t('invite.locked') }}</p>
  <JoinCode v-else-if="small" small :sideways="sideways" />
  <div v-else-if="!hasNetwork" class="no-network stack">
    <p class="fault">{{ t('help.seen.noNetwork') }}</p>
    <h3>{{ t('help.hotspot.title') }}</h3>
    <p>{{ t('help.hotspot.body') }}</p>
  </div>
  <InviteSteps v-else-if="wifi" :wifi="wifi" :abreast="abreast" />
  <JoinCode v-else :sideways="sideways">
    <p class="quiet how" :class="{ beside: sideways }">
      {{ t(isLocked ? 'invite.scanToWatch' : 'invite.scan') }}
    </p>
  </JoinCode>
</template>

<style scoped>
.beside {
  font-size: 0.8rem;
  line-height: 1.2;
}

.no-network {
  margin-block: auto;
}

.locked {
  margin-block: auto;
  text-align: center;
}
</style>
