<script setup lang="ts">
import { computed, shallowRef, watch } from 'vue'
import { isSameName, nameFault, tidyName } from '@core/base/names'
import type { TableView } from '@core/table/terms/view'
import { FrontPage } from '@renderer/features/home'
import { rulesName } from '@renderer/features/house-rules'
import { LanguageChoice } from '@renderer/features/settings'
import { t } from '@renderer/locales/i18n'
import { language } from '@renderer/locales/locale'
import { aroundGap, GAP, labels } from '@renderer/locales/prose'
import { desktop } from '@renderer/session/desktop'
import { isolated, tableName } from '@renderer/session/names'
import { useNavigation } from '@renderer/session/navigation'
import { usePreferences } from '@renderer/session/preferences'
import { useVisit } from '@renderer/session/visit'
import NameField from '@renderer/ui/NameField.vue'
import { useNotices } from '@renderer/ui/notices'
import CharacterButton from './CharacterButton.vue'

const props = defineProps<{ table: TableView }>()

const visit = useVisit()
const navigation = useNavigation()
const notices = useNotices()
const preferences = usePreferences()
const name = shallowRef(preferences.chosen.name)
const fault = shallowRef(navigation.joinFault)
const away = computed(() => visit.shown.filter((sitter) => sitter.away && sitter !== visit.meElsewhere))
const claimed = computed(() => visit.shown.find((sitter) => sitter.id === props.table.you.claiming))
const about = computed(() => {
  const { rules, game } = props.table
  return labels([
    rulesName(rules),
    t('welcome.players', visit.everyone.length),
    props.table.shut && t('welcome.locked'),
    game && game.phase !== 'over' && t('welcome.playing'),
  ])
})
let hasWithdrawn = false

async function join(): Promise<void> {
  const typed = tidyName(name.value)
  if (visit.meElsewhere) return void (fault.value = await visit.join(typed))
  if (!nameFault(typed)) preferences.change({ name: typed })
  const namesake = visit.everyone.find((sitter) => sitter.away && isSameName(sitter.name, typed))
  const isBack = namesake ? await notices.ask('back', { name: isolated(namesake.name) }) : false
  if (namesake && isBack) await visit.claim(namesake.id, typed)
  else if (isBack === false) fault.value = await visit.join(typed)
}

async function withdraw(): Promise<void> {
  hasWithdrawn = true
  await visit.claim(null)
  hasWithdrawn = false
}

watch(language, () => (fault.value = null))
// An approved claim takes this screen away, so one that ends while it is still here has failed.
watch(claimed, (now) => (fault.value = now || hasWithdrawn ? null : t('claim.failed')))
const iAm = computed(() => aroundGap(t('welcome.iAm', { name: GAP })))
</script>

<template>
  <FrontPage>
    <div class="panel stack">
      <div>
        <h2 class="clipped">
          <bdi>{{ tableName(table.name) }}</bdi>
        </h2>
        <p class="quiet">{{ about }}</p>
      </div>
      <template v-if="claimed">
        <p role="status">{{ t('claim.waiting', { name: claimed.name }) }}</p>
        <button type="button" class="button" @click="withdraw">{{ t('app.cancel') }}</button>
      </template>
      <form v-else class="stack" @submit.prevent="join">
        <NameField v-model="name" :fault="fault" />
        <CharacterButton v-if="!visit.meElsewhere" :name="name" />
        <p v-if="visit.meElsewhere" class="quiet">
          {{ t('welcome.elsewhere', { name: visit.meElsewhere.name }) }}
        </p>
        <div class="row buttons">
          <button class="button large primary">{{ t('join.join') }}</button>
          <button type="button" class="button large" @click="visit.redirect({ watching: true })">
            {{ t('join.watch') }}
          </button>
        </div>
      </form>
    </div>
    <div v-if="away.length > 0 && !claimed" class="stack back">
      <p class="quiet">{{ t('welcome.back') }}</p>
      <button
        v-for="sitter in away"
        :key="sitter.id"
        type="button"
        class="button"
        @click="visit.claim(sitter.id, name)"
      >
        <span v-if="iAm.before">{{ iAm.before }}</span>
        <bdi class="clipped" translate="no">{{ sitter.name }}</bdi>
        <span v-if="iAm.after">{{ iAm.after }}</span>
      </button>
    </div>
    <button v-if="desktop" type="button" class="button plain" @click="navigation.leave()">
      {{ t('app.back') }}
    </button>
    <LanguageChoice v-else bare />
  </FrontPage>
</template>

<style scoped>
h2 {
  font-size: 1.4rem;
  line-height: 1.3;
}

.buttons > * {
  flex: 1;
}

.back {
  --gap: 0.4rem;

  text-align: center;
}

.back .button {
  gap: 0;
  white-space: pre;
}

.back .clipped {
  line-height: 1.4;
}
</style>
