<script setup lang="ts">
import { createGlobalState } from '@vueuse/core'
import { computed, type ComputedRef, type Ref, shallowRef } from 'vue'
import { linkWithCode } from '@core/party/shared/entry'
import { t } from '@renderer/locales/i18n'
import { useVisit } from '@renderer/session/visit'
import IconButton from '@renderer/ui/IconButton.vue'
import { useNotices } from '@renderer/ui/notices'
import QrCode from '@renderer/ui/QrCode.vue'
import SelectBox from '@renderer/ui/SelectBox.vue'

interface InviteAddress {
  /** Null when the host is on no network. */
  url: ComputedRef<string | null>
  choices: ComputedRef<string[]>
  chosen: Ref<string | null>
}

/** The address to show to others: the one picked, else the one that has worked for us, else the host's best guess. */
const useInviteAddress = createGlobalState((): InviteAddress => {
  const visit = useVisit()
  const chosen = shallowRef<string | null>(null)
  const choices = computed(() => visit.table?.addresses ?? [])
  const url = computed(() => {
    const liked = [chosen.value, `http://${visit.destination?.address}`]
    return liked.find((address) => address && choices.value.includes(address)) ?? choices.value[0] ?? null
  })
  return { url, choices, chosen }
})

/** `sideways` puts the words beside the QR code, for a phone. The slot goes above the address. */
defineProps<{ small?: boolean; sideways?: boolean }>()

const visit = useVisit()
const { url, choices, chosen } = useInviteAddress()
const link = computed(() => url.value && visit.table && linkWithCode(url.value, visit.table.code))
const typed = (address: string): string => address.replace('http://', '')
const options = computed(() => choices.value.map((address) => ({ value: address, label: typed(address) })))

async function changeCode(): Promise<void> {
  if (await useNotices().ask('newCode')) await visit.ask({ type: 'newCode' })
}
</script>

<template>
  <div v-if="link && url && visit.table" class="invite stack" :class="{ small, sideways }">
    <QrCode :text="link" :label="t('invite.qr', { url: link })" />
    <div class="stack words">
      <slot />
      <p class="address">{{ typed(url) }}</p>
      <div class="row code-line">
        <p>
          <span :class="small ? 'visually-hidden' : 'quiet label'">{{ t('code.label') }}</span>
          <span class="code" dir="ltr" translate="no">{{ visit.table.code }}</span>
        </p>
        <IconButton
          v-if="!small && visit.table.you.owner"
          icon="renew"
          :label="t('code.change')"
          @click="changeCode"
        />
      </div>
      <SelectBox
        v-if="!small && options.length > 1"
        :label="t('invite.network')"
        :options="options"
        :model-value="url"
        @update:model-value="chosen = $event"
      />
    </div>
  </div>
</template>

<style scoped>
.invite {
  --gap: 0.5rem;

  align-items: center;
  text-align: center;
}

.words {
  align-items: center;
  width: 100%;
}

.sideways {
  flex-direction: row;
  align-items: flex-start;
  gap: 0.7rem;
  text-align: start;
}

.sideways .words {
  --gap: 0.3rem;

  flex: 1;
  align-items: flex-start;
  min-width: 0;
}

.qr-code {
  width: min(100%, var(--qr, 12rem));
}

.code-line {
  --gap: 0;

  max-width: 100%;
}

/* It hangs beside the code, which stays in the middle. */
.code-line .button {
  margin-inline-end: calc(-1 * var(--touch));
}

.sideways .code-line .button {
  margin: 0;
}

.label {
  display: block;
  font-size: 0.8rem;
  line-height: 1.2;
}

.code {
  letter-spacing: 0.14em;
}

.address,
.code {
  color: var(--brass);
  font-size: 1.3rem;
  font-weight: 800;
  line-height: 1.1;
  overflow-wrap: anywhere;
  -webkit-user-select: all;
  user-select: all;
}

.small {
  --gap: 0.2rem;
}

.small .address,
.small .code {
  font-size: 1rem;
}

/* As large as the longest address can be on one line, to be read across a room. */
@supports (container-type: inline-size) {
  .words {
    container-type: inline-size;
  }

  .address {
    font-size: min(2.6rem, 9.2cqw);
  }

  .code {
    font-size: min(2.6rem, 11.5cqw);
  }

  .small .address {
    font-size: min(1.3rem, 9.2cqw);
  }

  .small .code {
    font-size: min(1.3rem, 14cqw);
  }
}
</style>
