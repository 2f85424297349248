<script setup lang="ts">
import { computed } from 'vue'
import { localRankKeys } from '@renderer/cards/words'
import { t } from '@renderer/locales/i18n'
import AppDialog from '@renderer/ui/AppDialog.vue'

const local = computed(localRankKeys)

/** How to type what this letter stands for in English. */
const typed = (letter: string): string =>
  local.value.has(letter) ? t('keys.names.shifted', { letter }) : letter

const ownKeys = (rank: string): string[] => [...local.value].flatMap(([key, of]) => (of === rank ? key : []))

const keysFor = computed(() => ({
  ranks: ['2–9', ...['T', 'J', 'Q', 'K', 'A', 'X'].flatMap((rank) => [...ownKeys(rank), typed(rank)])],
  count: ['1–9'],
  move: ['←', '→'],
  reach: ['↑', '↓'],
  press: [t('keys.names.enter')],
  flip: ['1–4'],
  pick: ['1–9'],
  pickUp: [typed('P')],
  draw: [typed('D')],
  throwIn: [typed('F')],
  ready: [typed('R')],
  cancel: [t('keys.names.escape')],
  explain: [typed('I')],
  hint: [typed('H')],
  takeBack: [typed('U')],
  skip: [typed('S')],
  mute: [typed('M')],
  list: ['?'],
}))
</script>

<template>
  <AppDialog :title="t('keys.title')" wide>
    <p v-if="local.size > 0">{{ t('keys.local') }}</p>
    <dl>
      <div v-for="(keys, action) in keysFor" :key="action">
        <dt class="left-to-right">
          <kbd v-for="key in keys" :key="key" dir="ltr">{{ key }}</kbd>
        </dt>
        <dd>{{ t(`keys.${action}`) }}</dd>
      </div>
    </dl>
  </AppDialog>
</template>

<style scoped>
dl div {
  display: grid;
  align-items: center;
  gap: 1rem;
  padding: 0.4rem 0;
  border-top: 1px solid var(--line);
  grid-template-columns: 1fr 2fr;
}

dt {
  display: flex;
  flex-wrap: wrap;
  gap: 0.25rem;
}

[dir='rtl'] dt {
  justify-content: flex-end;
}

kbd {
  min-width: 1.7rem;
  padding: 0.1rem 0.4rem;
  border-radius: 0.35rem;
  background: var(--ivory);
  box-shadow: 0 0.12rem 0 var(--art-edge);
  color: var(--ink);
  font: 750 0.9rem var(--font-text);
  text-align: center;
}
</style>
