<script setup lang="ts">
import { computed } from 'vue'
import { must } from '@core/base/result'
import type { Move } from '@core/engine/shared/moves'
import { cardNoun } from '@renderer/cards/words'
import { t } from '@renderer/locales/i18n'
import AppDialog from '@renderer/ui/AppDialog.vue'
import { cardsOf } from './choices'
import { useMoveInput } from './useMoveInput'

const props = defineProps<{ move: Move; pile: number }>()

const { stranding, send } = useMoveInput()
const cards = computed(() => cardsOf(props.move))
</script>

<template>
  <AppDialog :title="t('stranding.title', { card: cardNoun(must(cards[0])) })" @close="stranding = null">
    <p>{{ cards.length > 1 ? t('stranding.bodyOfSet') : t('stranding.body', pile) }}</p>
    <template #actions>
      <button type="button" class="button" data-safe @click="stranding = null">
        {{ t('stranding.no') }}
      </button>
      <button type="button" class="button primary" @click="send(move)">{{ t('stranding.yes') }}</button>
    </template>
  </AppDialog>
</template>
