<script setup lang="ts">
import { t } from '@renderer/locales/i18n'
import IconButton from '@renderer/ui/IconButton.vue'
import { useAnnouncement } from '@renderer/ui/notices'
import TipPointer from './TipPointer.vue'

const props = defineProps<{ text: string; fixed?: boolean; subject?: string }>()
defineEmits<{ dismiss: [] }>()

useAnnouncement(() => props.text)
</script>

<template>
  <div class="tip" role="note">
    <TipPointer v-if="subject" :subject="subject" />
    <p>{{ text }}</p>
    <IconButton v-if="!fixed" icon="close" :label="t('tip.dismiss')" @click="$emit('dismiss')" />
  </div>
</template>

<style scoped>
.tip {
  position: relative;
  z-index: 4;
  display: flex;
  align-items: center;
  padding-inline-start: 0.7rem;
  border-radius: 0.8rem;
  background: var(--note);
  box-shadow: var(--card-shadow);
  color: var(--ink);
  font-size: 0.8rem;
  font-weight: 600;
  line-height: 1.2;
  align-self: end;
  grid-area: tip;
}

p {
  flex: 1;
  padding: 0.3rem 0;
}

p:last-child {
  padding-inline-end: 0.6rem;
}

.button:focus-visible {
  outline-color: var(--ink);
  outline-offset: -0.3rem;
}

/* Its corner only just holds the English. */
:root[data-shape='flat']:not(:lang(en)) .tip {
  font-size: 0.7rem;
  line-height: 1.1;
}

[data-shape='wide'] .tip {
  margin-block: 0 1rem;
  margin-inline: 0.5rem 0;
  padding-block: 0.4rem;
  padding-inline: 0.7rem 0;
  font-size: 1rem;
  line-height: 1.3;
  grid-area: corner;
}

/* A line that cannot be closed is the one thing to read. */
.leading {
  font-size: 0.95rem;
}

[data-shape='tall'] .leading {
  min-height: 4.1rem;
}

[data-shape='flat'] .leading {
  font-size: 0.85rem;
}

[data-shape='wide'] .leading {
  font-size: 1.25rem;
}
</style>
