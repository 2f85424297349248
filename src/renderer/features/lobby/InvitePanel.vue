<script setup lang="ts">
import { computed } from 'vue'
import { t } from '@renderer/locales/i18n'
import { useVisit } from '@renderer/session/visit'
import QrCode from '@renderer/ui/QrCode.vue'
import SelectBox from '@renderer/ui/SelectBox.vue'
import { useInviteAddress } from './useInviteAddress'

defineProps<{ small?: boolean }>()

const visit = useVisit()
const isLocked = computed(() => visit.table !== null && visit.table.shut)
const { url, choices, chosen } = useInviteAddress()
const typed = (address: string): string => address.replace('http://', '')
const options = computed(() => choices.value.map((address) => ({ value: address, label: typed(address) })))
</script>

<template>
  <!-- The owner keeps the code, to show to a watcher or to someone who has lost their page. -->
  <p v-if="isLocked && (small || !visit.table?.you.owner)" class="locked quiet">{{ t('invite.locked') }}</p>
  <div v-else-if="url" class="invite stack" :class="{ small }">
    <QrCode :url="url" />
    <p v-if="!small" class="quiet">{{ t(isLocked ? 'invite.scanToWatch' : 'invite.scan') }}</p>
    <p class="address">{{ typed(url) }}</p>
    <SelectBox
      v-if="!small && options.length > 1"
      :label="t('invite.network')"
      :options="options"
      :model-value="url"
      @update:model-value="chosen = $event"
    />
  </div>
  <p v-else-if="!small" class="fault">{{ t('invite.noNetwork') }}</p>
</template>

<style scoped>
.invite {
  --gap: 0.5rem;

  align-items: center;
  text-align: center;
}

.locked {
  margin-block: auto;
  text-align: center;
}

.qr-code {
  width: min(100%, var(--qr, 12rem));
}

.address {
  color: var(--brass);
  font-size: 1.3rem;
  font-weight: 800;
  line-height: 1.1;
  overflow-wrap: anywhere;
  -webkit-user-select: all;
  user-select: all;
}

.small .address {
  font-size: 1rem;
}

/* As large as the longest address can be on one line, to be read across a room. */
@supports (container-type: inline-size) {
  .invite {
    container-type: inline-size;
  }

  .address {
    font-size: min(2.6rem, 9.2cqw);
  }

  .small .address {
    font-size: min(1.3rem, 9.2cqw);
  }
}
</style>
