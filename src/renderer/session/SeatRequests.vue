<script setup lang="ts">
import { computed, watch } from 'vue'
import type { TableView } from '@core/party/shared/view'
import { t } from '@renderer/locales/i18n'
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
  <!-- Not a dialog: a stranger's request must not be able to stop anyone from playing. -->
  <section v-if="claim" :key="claim.id" class="request stack" :aria-label="t('claim.label')">
    <p role="alert">{{ question }}</p>
    <div class="row">
      <button type="button" class="button" @click="settle(false)">{{ t('claim.refuse') }}</button>
      <button type="button" class="button primary" @click="settle(true)">
        {{ t(claim.gives === 'entry' ? 'claim.letIn' : 'claim.approve') }}
      </button>
    </div>
  </section>
  <section v-else-if="asked" class="request stack" :aria-label="t('claim.label')">
    <p role="alert">{{ t('claim.waiting', { name: asked.name }) }}</p>
    <button type="button" class="button" @click="visit.claim(null)">{{ t('app.cancel') }}</button>
  </section>
  <section
    v-else-if="visit.me?.cover && table.game?.own && table.game.phase !== 'over'"
    class="request stack"
    :aria-label="t('seat.standIn')"
  >
    <p role="alert">{{ t('visit.covered') }}</p>
    <button type="button" class="button primary" @click="visit.join(visit.me.name)">
      {{ t('visit.takeBack') }}
    </button>
  </section>
  <section
    v-else-if="table.deserted && !visit.destination?.watching"
    class="request stack"
    :aria-label="t('deserted.start')"
  >
    <p role="alert">{{ t('deserted.note') }}</p>
    <button type="button" class="button" @click="visit.ask({ type: 'startAfresh' })">
      {{ t('deserted.start') }}
    </button>
  </section>
</template>

<style scoped>
.request {
  width: 26rem;
  max-width: 100%;
  padding: 0.9rem;
  border: 1px solid var(--brass);
  border-radius: var(--radius);
  background: var(--night);
  box-shadow: 0 0.5rem 1.5rem var(--shade);
  overflow-wrap: anywhere;
  pointer-events: auto;
}

.row {
  justify-content: flex-end;
}
</style>
