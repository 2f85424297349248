<script setup lang="ts">
import { computed, onScopeDispose } from 'vue'
import type { TableView } from '@core/party/shared/view'
import { standingsOf } from '@renderer/features/evening'
import { InviteMark } from '@renderer/features/game'
import { t } from '@renderer/locales/i18n'
import PlayerAvatar from '@renderer/session/PlayerAvatar.vue'
import { useShape } from '@renderer/ui/useShape'
import { isDecider, type Situation } from './stakes'
import { gameInWords, stakesInWords } from './stakes-words'

const HEIGHT_REM = 7
const LEADERS = 6

const props = defineProps<{ table: TableView; situation: Situation }>()

const { reserved } = useShape()
reserved.value = HEIGHT_REM
onScopeDispose(() => (reserved.value = 0))

/** Between games the whole standings are on the screen. */
const leaders = computed(() =>
  props.situation.dealtIn ? standingsOf(props.situation).slice(0, LEADERS) : [],
)
</script>

<template>
  <footer class="score-strip" :style="{ height: `${HEIGHT_REM}rem` }">
    <div class="billing" aria-live="polite">
      <p class="row">
        <b class="game">{{ gameInWords(situation) }}</b>
        <b v-if="isDecider(situation)" class="tag warning">{{ t('television.decider') }}</b>
      </p>
      <p class="stakes">{{ stakesInWords(situation) }}</p>
    </div>
    <ol v-if="leaders.length > 0" :aria-label="t('television.score')">
      <li v-for="line in leaders" :key="line.id">
        <p class="row">
          <PlayerAvatar :player="line" :hat="false" /><b class="points">{{ line.points }}</b>
        </p>
        <p class="clipped">
          <bdi translate="no">{{ line.name }}</bdi>
        </p>
      </li>
    </ol>
    <InviteMark :table="table" low />
  </footer>
</template>

<style scoped>
.score-strip {
  display: flex;
  flex: none;
  align-items: center;
  padding-inline: 1.6rem 0.6rem;
  border-top: 0.12rem solid var(--brass-dark);
  background: var(--night);
}

.billing {
  flex: 1;
  min-width: 25rem;
}

.game {
  font: 700 2.3rem / 1.15 var(--font-display);
  white-space: nowrap;
}

.tag {
  font-size: 1.2rem;
}

.stakes {
  color: var(--brass);
  font-size: 1.35rem;
  font-weight: 650;
  line-height: 1.2;
  overflow-wrap: anywhere;
}

/* Those for whom a narrow screen has no room wrap out of sight, whole. */
ol {
  display: flex;
  flex: 1.15;
  flex-wrap: wrap;
  justify-content: flex-end;
  height: 5.4rem;
  margin-inline: 0.8rem;
  overflow: hidden;
}

li {
  width: 7rem;
  height: 100%;
  padding: 0.2rem 0.3rem;
  font-size: 1.15rem;
  font-weight: 650;
  text-align: center;
}

li .row {
  justify-content: center;
  gap: 0.35rem;
  margin-bottom: 0.15rem;
}

.avatar {
  font-size: 1.5rem;
}

.points {
  color: var(--brass);
  font: 700 1.7rem / 1 var(--font-display);
}
</style>
