<script setup lang="ts">
import { shallowRef } from 'vue'
import type { KeptEvening } from '@core/library/shared/evenings'
import { EveningDialog, standingsOf } from '@renderer/features/evening'
import { t } from '@renderer/locales/i18n'
import { dateInWords } from '@renderer/locales/prose'
import { tableName } from '@renderer/session/names'
import AppIcon from '@renderer/ui/AppIcon.vue'

const FIRST_LISTED = 3

defineProps<{ evenings: KeptEvening[] }>()

const open = shallowRef<KeptEvening | null>(null)
const listed = shallowRef(FIRST_LISTED)

function outcomeOf(kept: KeptEvening): string {
  const { isOver, games, tables } = kept.evening
  const line = isOver ? 'keptLine' : 'keptUnended'
  return t(`evening.${line}${tables ? 'Rounds' : ''}`, {
    name: standingsOf(kept)[0]?.name,
    n: games,
  })
}
</script>

<template>
  <ul :aria-label="t('evening.kept')">
    <li v-for="kept in evenings.slice(0, listed)" :key="`${kept.table}-${kept.evening.number}`">
      <button type="button" class="evening row" @click="open = kept">
        <AppIcon name="crown" />
        <span class="about">
          <bdi class="name clipped at-start">{{ tableName(kept.name) }}</bdi>
          <span class="quiet clipped">{{ outcomeOf(kept) }}</span>
          <time class="quiet" :datetime="kept.finishedAt">{{ dateInWords(kept.finishedAt) }}</time>
        </span>
      </button>
    </li>
  </ul>
  <button v-if="evenings.length > listed" type="button" class="button" @click="listed = Infinity">
    {{ t('evening.keptMore') }}
  </button>
  <EveningDialog v-if="open" :kept="open" @close="open = null" />
</template>

<style scoped>
.evening {
  width: 100%;
  padding: 0.5rem;
  border-bottom: 1px solid var(--line);
  outline-offset: -0.18rem;
  text-align: start;
}

.evening:hover {
  background: var(--wash);
}

.icon {
  width: 3.6rem;
  height: 2.2rem;
  color: var(--brass);
}

.about {
  display: grid;
  flex: 1;
}

.name {
  font-weight: 700;
}

.quiet {
  font-size: 0.85rem;
}
</style>
