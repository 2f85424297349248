<script setup lang="ts">
import { computed, onMounted, useTemplateRef } from 'vue'
import type { Cause } from '@core/base/cause'
import { must, ok, type Result } from '@core/base/result'
import { titleInWords } from '@renderer/features/house-rules'
import { t } from '@renderer/locales/i18n'
import { levelName } from '@renderer/session/names'
import { useNavigation } from '@renderer/session/navigation'
import { playerStore } from '@renderer/session/platform'
import { useVisit } from '@renderer/session/visit'
import { useBack } from '@renderer/ui/back'
import { fileFaultInWords } from '@renderer/ui/cause-words'
import FileButton from '@renderer/ui/FileButton.vue'
import IconButton from '@renderer/ui/IconButton.vue'
import { useHistory, useHistoryPlace } from './history'
import KeptEveningList from './KeptEveningList.vue'
import KeptGameRow from './KeptGameRow.vue'
import { useReplay } from './replay'
import { isCounted, opposition, winCounts } from './statistics'
import TransferButtons from './TransferButtons.vue'
import WinsTable from './WinsTable.vue'

const navigation = useNavigation()
const replay = useReplay()
const history = useHistory()
const visit = useVisit()
const archive = must(playerStore.archive)
const root = useTemplateRef('root')
const games = computed(() => history.kept?.games ?? [])

const byRules = computed(() => winCounts(games.value, (game) => titleInWords(game)))
const byOpposition = computed(() =>
  winCounts(games.value, (game) => {
    const level = opposition(game)
    return level === null ? t('history.people') : t('history.bots', { level: levelName(level) })
  }),
)

useHistoryPlace(root)
onMounted(history.refresh)
useBack('screen', goBack)

function openKept(file: string): void {
  history.focused = file
  void replay.open(file, archive.readKept(file))
}

function openRecord(file: string, document: Result<unknown, Cause>): void {
  history.focused = 'record'
  void replay.open(file, document.ok ? ok({ document: document.value, seat: null }) : document)
}

function goBack(): void {
  history.forget()
  replay.close()
  navigation.page = 'home'
}
</script>

<template>
  <main ref="root" class="history">
    <div class="heading row">
      <IconButton
        icon="back"
        :label="t(visit.destination ? 'history.backToTable' : 'app.back')"
        @click="goBack"
      />
      <h1 tabindex="-1" data-place="">{{ t('history.title') }}</h1>
      <FileButton kind="record" data-place="record" @read="openRecord">{{ t('history.open') }}</FileButton>
    </div>
    <div v-if="history.kept" class="columns">
      <section class="panel stack">
        <p v-for="fault in history.kept.damaged" :key="fault.file" class="fault">
          {{ fileFaultInWords(fault.file, fault.cause) }}
        </p>
        <KeptEveningList v-if="history.evenings.length > 0" :evenings="history.evenings" />
        <ul v-if="games.length > 0" :aria-label="t('history.games')">
          <li v-for="game in games.slice(0, history.listed)" :key="game.file">
            <KeptGameRow :game="game" :data-place="game.file" @click="openKept(game.file)" />
          </li>
        </ul>
        <p v-else class="empty quiet">{{ t('history.empty') }}</p>
        <button v-if="games.length > history.listed" type="button" class="button" @click="history.listMore">
          {{ t('history.more') }}
        </button>
      </section>
      <section
        v-if="games.some(isCounted)"
        class="panel stack statistics"
        tabindex="0"
        :aria-label="t('history.statistics')"
      >
        <WinsTable :title="t('rules.set')" :rows="byRules" />
        <WinsTable :title="t('history.against')" :rows="byOpposition" />
        <p class="quiet">{{ t('history.note') }}</p>
      </section>
    </div>
    <TransferButtons v-if="history.kept" />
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

[data-shape='tall'] h1 {
  font-size: 1.6rem;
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
