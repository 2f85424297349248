<script setup lang="ts">
import { computed, onMounted, shallowRef } from 'vue'
import type { History } from '@shared/history'
import { must, type Result } from '@shared/result'
import KeptGameRow from '../components/history/KeptGameRow.vue'
import TallyTable from '../components/history/TallyTable.vue'
import FileButton from '../components/ui/FileButton.vue'
import IconButton from '../components/ui/IconButton.vue'
import { desktop } from '../desktop'
import { t } from '../i18n'
import { useNavigation } from '../stores/navigation'
import { useReplay } from '../stores/replay'
import { opposition, tallies } from '../history/statistics'
import { levelName } from '../words/names'
import { rulesName } from '../words/rules'

const PAGE = 40

const navigation = useNavigation()
const replay = useReplay()
const app = must(desktop)
const history = shallowRef<History | null>(null)
const listed = shallowRef(PAGE)
const games = computed(() => history.value?.games ?? [])

const byRules = computed(() => tallies(games.value, (game) => rulesName(game.preset, game.houseRules)))
const byOpposition = computed(() =>
  tallies(games.value, (game) => {
    const level = opposition(game)
    return level === null ? t('history.people') : t('history.bots', { level: levelName(level) })
  }),
)

onMounted(async () => (history.value = await app.history()))

async function openKept(file: string): Promise<void> {
  await replay.open(file, await app.openKept(file))
}

async function openRecord(file: string, document: Result<unknown, string>): Promise<void> {
  await replay.open(file, document.ok ? await app.openRecord(document.value) : document)
}
</script>

<template>
  <main class="history">
    <div class="heading row">
      <IconButton icon="back" :label="t('app.back')" @click="navigation.page = 'home'" />
      <h1>{{ t('history.title') }}</h1>
      <FileButton @read="openRecord">{{ t('history.open') }}</FileButton>
    </div>
    <div v-if="history" class="columns">
      <section class="panel stack">
        <p v-for="fault in history.damaged" :key="fault.file" class="fault">{{ t('file.fault', fault) }}</p>
        <ul v-if="games.length > 0" :aria-label="t('history.games')">
          <li v-for="game in games.slice(0, listed)" :key="game.file">
            <KeptGameRow :game="game" @click="openKept(game.file)" />
          </li>
        </ul>
        <p v-else class="empty quiet">{{ t('history.empty') }}</p>
        <button v-if="games.length > listed" type="button" class="button" @click="listed += 5 * PAGE">
          {{ t('history.more') }}
        </button>
      </section>
      <section
        v-if="games.length > 0"
        class="panel stack statistics"
        tabindex="0"
        :aria-label="t('history.statistics')"
      >
        <TallyTable :title="t('rules.set')" :rows="byRules" />
        <TallyTable :title="t('history.against')" :rows="byOpposition" />
        <p class="quiet">{{ t('history.note') }}</p>
      </section>
    </div>
  </main>
</template>

<style scoped>
.history {
  display: flex;
  flex-direction: column;
  gap: 0.75rem;
  width: min(100%, 72rem);
  margin: 0 auto;
  padding: 0.75rem;
}

h1 {
  flex: 1;
}

.columns {
  display: grid;
  min-height: 0;
  gap: 1rem;
  grid-auto-columns: minmax(0, 2fr);
  grid-auto-flow: column;
  grid-template: minmax(0, 1fr) / minmax(0, 3fr);
}

.panel {
  overflow-y: auto;
}

.statistics {
  --gap: 1.25rem;
}

.statistics p {
  font-size: 0.85rem;
}

.empty {
  padding: 4rem 1rem;
  text-align: center;
}

[data-shape='wide'] .history {
  padding-block: 2rem;
}

[data-shape='tall'] .columns {
  overflow-y: auto;
  grid-auto-flow: row;
  grid-auto-rows: max-content;
  grid-template: none / 100%;
}
</style>
