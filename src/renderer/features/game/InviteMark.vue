<script setup lang="ts">
import { shallowRef } from 'vue'
import type { TableView } from '@core/party/shared/view'
import { InvitePanel } from '@renderer/features/lobby'
import { t } from '@renderer/locales/i18n'
import AppDialog from '@renderer/ui/AppDialog.vue'

/** A `low` mark has its words beside the QR code. */
defineProps<{ table: TableView; low?: boolean }>()

const isOpen = shallowRef(false)
</script>

<template>
  <div class="invite-mark" :class="{ low }">
    <InvitePanel small :sideways="low" />
    <button
      v-if="!table.shut && table.addresses.length > 0"
      type="button"
      :aria-label="t('invite.enlarge')"
      @click="isOpen = true"
    />
    <AppDialog v-if="isOpen" :title="t('invite.title')" @close="isOpen = false">
      <div class="enlarged"><InvitePanel /></div>
    </AppDialog>
  </div>
</template>

<style scoped>
.invite-mark {
  --qr: 5.4rem;

  position: relative;
  align-self: flex-end;
  width: 8rem;
}

.low {
  --qr: 6.2rem;

  flex: none;
  align-self: center;
  width: 20rem;
}

.low :deep(.invite) {
  align-items: center;
}

.low :deep(.invite .code) {
  font-size: 1.8rem;
}

button {
  position: absolute;
  top: 0;
  left: 0;
  width: 100%;
  height: 100%;
  border-radius: 0.5rem;
  cursor: zoom-in;
}

.enlarged {
  --qr: min(25rem, 48vh);
}
</style>
