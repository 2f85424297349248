<script setup lang="ts">
import { computed } from 'vue'
import { t } from '@renderer/locales/i18n'
import { weekUpTo } from '@renderer/session/challenges'
import { placeName } from '@renderer/session/names'
import { useProgress } from '@renderer/session/progress'
import { weekdayInBrief } from './words'

const props = defineProps<{ today: string }>()

const progress = useProgress()
const days = computed(() => weekUpTo(props.today, progress.kept.daily))
</script>

<template>
  <ol :aria-label="t('daily.week')">
    <li v-for="{ date, result } in days" :key="date">
      <small class="quiet">{{ weekdayInBrief(date) }}</small>
      <b
        v-if="result?.gaveUp"
        class="played"
        role="img"
        :aria-label="t('daily.youGaveUp')"
        :title="t('daily.youGaveUp')"
        >×</b
      >
      <b v-else-if="result" class="played" :class="{ won: result.place === 1 }">{{
        placeName(result.place)
      }}</b>
      <b v-else
        ><span class="visually-hidden">{{ t('daily.missed') }}</span></b
      >
    </li>
  </ol>
</template>

<style scoped>
ol {
  display: flex;
  justify-content: space-between;
}

li {
  position: relative;
  display: grid;
  gap: 0.15rem;
  text-align: center;
}

b {
  width: 2.4rem;
  height: 2.4rem;
  border: 1px dashed var(--edge);
  border-radius: 50%;
  font-size: 0.85rem;
  line-height: 2.3rem;
  white-space: nowrap;
}

.played {
  border: 1px solid var(--brass);
  background: var(--night);
}

.won {
  background: var(--brass);
  color: var(--ink);
}
</style>
