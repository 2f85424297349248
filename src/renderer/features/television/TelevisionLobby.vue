<script setup lang="ts">
import { computed } from 'vue'
import type { TableView } from '@core/party/shared/view'
import { rulesFor } from '@core/rules/presets'
import { rulesName, RulesSummary } from '@renderer/features/house-rules'
import { InvitePanel, SeatButton, useDealing } from '@renderer/features/lobby'
import { TitleHolders } from '@renderer/features/regulars'
import { t } from '@renderer/locales/i18n'
import { tableName } from '@renderer/session/names'
import { useVisit } from '@renderer/session/visit'
import PlayerGallery from './PlayerGallery.vue'

const props = defineProps<{ table: TableView }>()

const visit = useVisit()
const { waiting } = useDealing(() => props.table)
const dealtBy = computed(() => {
  const { rules, seats, splits } = props.table
  return splits ? rules : rulesFor(rules, seats.length)
})
</script>

<template>
  <main class="television-lobby" :class="{ 'with-wifi': table.wifi }">
    <h1 class="clipped">
      <bdi>{{ tableName(table.name) }}</bdi>
    </h1>
    <section class="panel stack invitation">
      <h2 class="eyebrow">{{ t(table.shut ? 'invite.lockedTitle' : 'invite.title') }}</h2>
      <InvitePanel abreast />
    </section>
    <section class="panel rules">
      <h2>{{ rulesName(table.rules) }}</h2>
      <RulesSummary :rules="dealtBy" />
      <p v-if="table.settings.turnSeconds" class="quiet">
        {{ t('lobby.timer', { seconds: table.settings.turnSeconds }) }}
      </p>
    </section>
    <section class="panel stack players">
      <div class="row">
        <h2 class="eyebrow">{{ t('television.players', visit.shown.length) }}</h2>
        <p v-if="!table.you.owner" class="quiet clipped" role="status">{{ waiting }}</p>
        <SeatButton />
      </div>
      <PlayerGallery :table="table" />
      <TitleHolders v-if="visit.regulars" class="reigning" :summary="visit.regulars" />
    </section>
  </main>
</template>

<style scoped>
.television-lobby {
  display: grid;
  padding: 0.4rem 1.2rem 1.2rem;
  gap: 0.8rem;
  grid-template:
    'name name' var(--touch)
    'invitation players' minmax(0, 1fr)
    'rules players' auto
    / 23rem minmax(0, 1fr);
}

.with-wifi {
  grid-template-columns: 36rem minmax(0, 1fr);
}

h1 {
  max-width: 36%;
  font-size: 2.1rem;
  line-height: var(--touch);
  grid-area: name;
  justify-self: center;
}

.invitation {
  --qr: 16rem;

  grid-area: invitation;
}

.invitation > :last-child {
  margin-block: auto;
}

.rules {
  grid-area: rules;
}

.rules h2 {
  margin-bottom: 0.3rem;
  font-size: 1.6rem;
  line-height: 1.3;
  overflow-wrap: anywhere;
}

.players {
  --gap: 0.3rem;

  padding: 0.7rem 1rem;
  grid-area: players;
}

.players .row {
  min-height: var(--touch);
}

.players h2 {
  flex: none;
  margin-inline-end: auto;
  font-size: 1.1rem;
}

.reigning {
  padding-top: 0.2rem;
  border-top: 1px solid var(--line);
  font-size: 1.7rem;
}

[role='status'] {
  font-size: 1.15rem;
}

.players .button {
  flex: none;
}
</style>
