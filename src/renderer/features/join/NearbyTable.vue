<script setup lang="ts">
import type { FoundTable } from '@protocol/desktop/calls'
import { titleInWords } from '@renderer/features/house-rules'
import { t } from '@renderer/locales/i18n'
import { labels } from '@renderer/locales/prose'
import { useJoining } from '@renderer/session/joining'
import { isolated, tableName } from '@renderer/session/names'
import { lan } from '@renderer/session/platform'

defineProps<{ table: FoundTable }>()

const joining = useJoining()
</script>

<template>
  <li v-if="table.info" class="nearby row">
    <button type="button" class="about row" @click="joining.visitTable(table, false)">
      <span class="words">
        <bdi class="name clipped at-start">{{ tableName(table.info.name) }}</bdi>
        <span class="clipped">
          {{
            t(table.info.playing ? 'join.playing' : 'join.inLobby', {
              rules: titleInWords({ ...table.info, name: table.info.rulesName }),
              players: t('welcome.players', table.info.playerCount),
            })
          }}
        </span>
        <span class="quiet clipped">{{ labels([table.address, ...table.info.players.map(isolated)]) }}</span>
      </span>
      <span class="button primary">{{ t('join.join') }}</span>
    </button>
    <button type="button" class="button" @click="joining.visitTable(table, true)">
      {{ t('join.watch') }}
    </button>
  </li>
  <li v-else class="nearby stack">
    <p class="fault">{{ t('join.otherVersion', { url: `http://${table.address}` }) }}</p>
    <button type="button" class="button" @click="lan?.openInBrowser(table.address)">
      {{ t('join.openInBrowser') }}
    </button>
  </li>
</template>

<style scoped>
.nearby {
  padding: 0.7rem 0;
  border-top: 1px solid var(--line);
}

.about {
  flex: 1;
  min-width: 0;
  border-radius: 0.5rem;
  text-align: start;
}

.words {
  display: grid;
  flex: 1;
  font-size: 0.9rem;
}

.name {
  font: 700 1.25rem / 1.3 var(--font-display);
}
</style>
