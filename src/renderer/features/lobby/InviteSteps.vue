<script setup lang="ts">
import { computed } from 'vue'
import { type Wifi, wifiCode } from '@core/party/shared/network'
import { t } from '@renderer/locales/i18n'
import { isolated } from '@renderer/session/names'
import QrCode from '@renderer/ui/QrCode.vue'
import { useShape } from '@renderer/ui/useShape'
import JoinCode from './JoinCode.vue'

const props = defineProps<{ wifi: Wifi; abreast?: boolean }>()

const { shape } = useShape()
const sideways = computed(() => !props.abreast && shape.value !== 'flat')
</script>

<template>
  <div class="invite-steps" :class="{ abreast, upright: !sideways }">
    <section>
      <h3>{{ t('invite.steps.wifi') }}</h3>
      <div class="wifi">
        <QrCode :text="wifiCode(wifi)" :label="t('invite.wifiQr', { name: isolated(wifi.name) })" />
        <dl>
          <dt class="quiet">{{ t('wifi.name') }}</dt>
          <dd translate="no">
            <bdi>{{ wifi.name }}</bdi>
          </dd>
          <template v-if="wifi.password">
            <dt class="quiet">{{ t('wifi.password') }}</dt>
            <dd translate="no">
              <bdi>{{ wifi.password }}</bdi>
            </dd>
          </template>
        </dl>
      </div>
    </section>
    <section>
      <h3>{{ t('invite.steps.game') }}</h3>
      <JoinCode :sideways="sideways" />
    </section>
  </div>
</template>

<style scoped>
.invite-steps {
  --qr: min(10rem, 48%);

  display: grid;
  gap: 0.9rem;
  grid-template-columns: 100%;
}

h3 {
  margin-bottom: 0.3rem;
  font-size: 1.1rem;
}

.wifi {
  display: flex;
  gap: 0.7rem;
}

.qr-code {
  align-self: flex-start;
  width: min(100%, var(--qr));
}

dl {
  flex: 1;
  min-width: 0;
  margin: 0;
}

dt {
  font-size: 0.8rem;
  line-height: 1.2;
}

dd {
  margin: 0 0 0.3rem;
  color: var(--brass);
  font-weight: 800;
  line-height: 1.15;
  overflow-wrap: anywhere;
  white-space: pre-wrap;
  -webkit-user-select: all;
  user-select: all;
}

[data-shape='wide'] .invite-steps {
  gap: 2.4rem;
}

.invite-steps:not(.upright) :deep(.address) {
  font-size: 1rem;
}

.upright {
  --qr: 8rem;

  text-align: center;
}

.upright .wifi {
  flex-direction: column;
}

.upright .qr-code {
  align-self: center;
}

/* Far enough apart that a camera across the room can be pointed at one. */
.abreast {
  --qr: 14rem;

  grid-template-columns: repeat(2, minmax(0, 1fr));
}

.abreast h3,
.abreast dd {
  font-size: 1.4rem;
}
</style>
