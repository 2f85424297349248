<script setup lang="ts">
import { computed, watch } from 'vue'
import type { TableView } from '@core/party/shared/view'
import { t } from '@renderer/locales/i18n'
import NoticeCard from '@renderer/ui/NoticeCard.vue'
import { useNotices } from '@renderer/ui/notices'
import { isolated } from './names'
import { askerInWords } from './news-words'
import { useVisit } from './visit'

const props = defineProps<{ table: TableView }>()

const visit = useVisit()
const notices = useNotices()

const claim = computed(() => props.table.you.claims[0])
const question = computed(() => {
  if (!claim.value) return null
  const { player, asker, gives } = claim.value
  const name = visit.shown.find(({ id }) => id === player)?.name ?? isolated(asker.name ?? '')
  return t(`claim.question.${gives}`, { name, asker: askerInWords(asker), address: asker.address })
})
/** A latecomer who has asked for their old seat. A newcomer's own screen tells them how that stands. */
const asked = computed(() =>
  visit.me ? visit.shown.find(({ id }) => id === props.table.you.claiming) : undefined,
)

function settle(approve: boolean): void {
  if (claim.value) void visit.ask({ type: 'settleClaim', claim: claim.value.id, approve })
}

watch(
  () => asked.value?.id,
  (now, before) => !now && visit.me?.id !== before && notices.remark(t('claim.failed')),
)
</script>

<template>
  <NoticeCard v-if="claim" :key="claim.id" :label="t('claim.label')">
    <p>{{ question }}</p>
    <template #actions>
      <button type="button" class="button" @click="settle(false)">{{ t('claim.refuse') }}</button>
      <button type="button" class="button primary" @click="settle(true)">
        {{ t(claim.gives === 'entry' ? 'claim.letIn' : 'claim.approve') }}
      </button>
    </template>
  </NoticeCard>
  <NoticeCard v-else-if="asked" :label="t('claim.label')">
    <p>{{ t('claim.waiting', { name: asked.name }) }}</p>
    <template #actions>
      <button type="button" class="button" @click="visit.claim(null)">{{ t('app.cancel') }}</button>
    </template>
  </NoticeCard>
  <NoticeCard
    v-else-if="visit.me?.cover && table.game?.own && table.game.phase !== 'over'"
    :label="t('seat.standIn')"
  >
    <p>{{ t('visit.covered') }}</p>
    <template #actions>
      <button type="button" class="button primary" @click="visit.join(visit.me.name)">
        {{ t('visit.takeBack') }}
      </button>
    </template>
  </NoticeCard>
  <NoticeCard v-else-if="table.deserted && !visit.destination?.watching" :label="t('deserted.start')">
    <p>{{ t('deserted.note') }}</p>
    <template #actions>
      <button type="button" class="button" @click="visit.ask({ type: 'startAfresh' })">
        {{ t('deserted.start') }}
      </button>
    </template>
  </NoticeCard>
</template>
