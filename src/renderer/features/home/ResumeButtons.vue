<script setup lang="ts">
import { computed } from 'vue'
import { policyOf } from '@core/party/shared/policy'
import { rulesName } from '@renderer/features/house-rules'
import { t } from '@renderer/locales/i18n'
import { labels } from '@renderer/locales/prose'
import { useJoining } from '@renderer/session/joining'
import { isolated, tableName } from '@renderer/session/names'
import { useOwnTables } from '@renderer/session/own-tables'
import { usePreferences } from '@renderer/session/preferences'

/** A party is over by the next day, and its table should not stay on this screen. */
const WAY_BACK_MS = 24 * 60 * 60 * 1000
/** A daily deal or a game of the ladder waits behind its own button. */
const KINDS = ['solo', 'hosted', 'pass'] as const

const joining = useJoining()
const ownTables = useOwnTables()
const preferences = usePreferences()

const wayBack = computed(() => {
  const kept = preferences.chosen.wayBack
  if (!kept || Date.now() - kept.at >= WAY_BACK_MS) return []
  return [{ label: t('home.wayBack'), rules: '', names: tableName(kept.name), go: joining.goBack }]
})

const ways = computed(() => [
  ...wayBack.value,
  ...KINDS.flatMap((kind) => {
    const table = ownTables.saved?.[kind]
    if (!table?.resumable) return []
    const { isShared, sharesScreen } = policyOf({ kind })
    const people = isShared || sharesScreen ? table.people.map(isolated) : []
    const rules = rulesName(table.rules)
    return {
      label: t(`home.resume.${kind}`),
      rules,
      names: labels([rules, ...people]).slice(rules.length),
      go: () => ownTables.openOwn(kind, { resuming: true }),
    }
  }),
])
</script>

<template>
  <div v-if="ways.length > 0" class="resumes" :class="{ several: ways.length > 1 }">
    <button
      v-for="{ label, rules, names, go } in ways"
      :key="label"
      type="button"
      class="button resume"
      @click="go()"
    >
      {{ label }}
      <small class="clipped"
        >{{ rules }}<span translate="no">{{ names }}</span></small
      >
    </button>
  </div>
</template>

<style scoped>
.resumes {
  display: flex;
  flex-wrap: wrap;
  gap: 0.4rem;
}

.resume {
  flex: 1 1 40%;
  flex-direction: column;
  gap: 0;
  padding: 0.2rem 0.8rem;
  color: var(--brass);
}

.several .resume {
  padding-inline: 0.6rem;
  font-size: 0.9rem;
  white-space: normal;
}

[data-shape='tall'] .several .resume {
  padding-inline: 0.4rem;
  font-size: 0.82rem;
}

small {
  max-width: 100%;
  color: var(--mist);
  font-size: 0.8rem;
  font-weight: 500;
  line-height: 1.3;
}
</style>
