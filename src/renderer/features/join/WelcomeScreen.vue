<script setup lang="ts">
import { computed, shallowRef, watch } from 'vue'
import { isSameName, nameFault, tidyName } from '@core/base/names'
import type { Character } from '@core/party/shared/characters'
import { CODE_LENGTH, tidyCode } from '@core/party/shared/entry'
import type { TableView } from '@core/party/shared/view'
import { FrontPage } from '@renderer/features/home'
import { rulesName } from '@renderer/features/house-rules'
import { LanguageChoice } from '@renderer/features/settings'
import { t } from '@renderer/locales/i18n'
import { language } from '@renderer/locales/locale'
import { aroundGap, GAP, labels } from '@renderer/locales/prose'
import NameOffers from '@renderer/session/NameOffers.vue'
import { isolated, tableName } from '@renderer/session/names'
import { useNavigation } from '@renderer/session/navigation'
import { hasHomeScreen } from '@renderer/session/platform'
import { usePreferences } from '@renderer/session/preferences'
import { useVisit } from '@renderer/session/visit'
import NameField from '@renderer/ui/NameField.vue'
import { useNotices } from '@renderer/ui/notices'
import CharacterButton from './CharacterButton.vue'
import CodeField from './CodeField.vue'

/** There is no `table` until the host has been given its code. */
const props = defineProps<{ table: TableView | null }>()

const visit = useVisit()
const navigation = useNavigation()
const notices = useNotices()
const preferences = usePreferences()
const name = shallowRef(preferences.chosen.name)
const fault = shallowRef(navigation.joinFault)
const code = shallowRef('')
const isCodeIncomplete = shallowRef(false)
const codeFault = computed(() => {
  if (isCodeIncomplete.value) return t('code.incomplete')
  const { wrongCode } = visit
  return (
    wrongCode &&
    (wrongCode.waitSeconds ? t('code.wait', { seconds: wrongCode.waitSeconds }) : t('code.wrong'))
  )
})
/** The app, and a television that is already watching, have said what they have come for. */
const asksOnlyCode = computed(() => !props.table && (hasHomeScreen || Boolean(visit.destination?.watching)))
const away = computed(() =>
  (props.table ? visit.shown : [])
    .filter((player) => player.away && player !== visit.meElsewhere)
    .sort((a, b) => a.name.localeCompare(b.name, language.value)),
)
const claimed = computed(() => visit.shown.find((player) => player.id === props.table?.you.claiming))
const about = computed(() => {
  if (!props.table) return null
  const { rules, game, round } = props.table
  const isUnderWay = round ? round.inPlay > 0 : game !== null && game.phase !== 'over'
  return labels([
    rulesName(rules),
    t('welcome.players', visit.everyone.length),
    props.table.shut && t('welcome.locked'),
    isUnderWay && t('welcome.playing'),
  ])
})
let hasWithdrawn = false

async function getIn(): Promise<boolean> {
  if (props.table) return true
  isCodeIncomplete.value = tidyCode(code.value).length !== CODE_LENGTH
  return !isCodeIncomplete.value && visit.offerCode(code.value)
}

async function watchTable(): Promise<void> {
  if (await getIn()) visit.redirect({ watching: true })
}

async function join(): Promise<void> {
  const typed = tidyName(name.value)
  const isOnlyCode = asksOnlyCode.value || (!props.table && typed === '')
  if (!(await getIn()) || isOnlyCode) return
  if (visit.meElsewhere) return void (fault.value = await visit.join(typed))
  if (!nameFault(typed)) preferences.change({ name: typed })
  const namesake = visit.everyone.find((player) => player.away && isSameName(player.name, typed))
  const isBack = namesake ? await notices.ask('back', { name: isolated(namesake.name) }) : false
  if (namesake && isBack) await visit.claim(namesake.id, typed)
  else if (isBack === false) fault.value = await visit.join(typed)
}

function joinAs(regular: string, character: Character | null): void {
  name.value = regular
  if (character) preferences.change({ character })
  void join()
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
      <div v-if="table">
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
        <CodeField v-if="!table" v-model="code" :fault="codeFault" />
        <NameField v-if="!asksOnlyCode" v-model="name" :fault="fault" />
        <CharacterButton v-if="table && !visit.meElsewhere" :name="name" />
        <p v-else-if="table && visit.meElsewhere" class="quiet">
          {{
            t(table.you.ownPlace ? 'welcome.otherDevice' : 'welcome.elsewhere', {
              name: visit.meElsewhere.name,
            })
          }}
        </p>
        <div class="row buttons">
          <button class="button large primary">
            {{ t(visit.destination?.watching ? 'join.watch' : 'join.join') }}
          </button>
          <button v-if="!asksOnlyCode" type="button" class="button large" @click="watchTable">
            {{ t('join.watch') }}
          </button>
        </div>
        <NameOffers v-if="table && !visit.meElsewhere" :typed="name" @choose="joinAs" />
      </form>
    </div>
    <div v-if="away.length > 0 && !claimed" class="row back">
      <p class="quiet">{{ t('welcome.back') }}</p>
      <button
        v-for="player in away"
        :key="player.id"
        type="button"
        class="button"
        @click="visit.claim(player.id, name)"
      >
        <span v-if="iAm.before">{{ iAm.before }}</span>
        <bdi class="clipped" translate="no">{{ player.name }}</bdi>
        <span v-if="iAm.after">{{ iAm.after }}</span>
      </button>
    </div>
    <button v-if="hasHomeScreen" type="button" class="button plain" @click="navigation.leave()">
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
  flex-wrap: wrap;
  gap: 0.4rem;
  text-align: center;
}

.back p {
  width: 100%;
}

.back .button {
  flex: auto;
  gap: 0;
  white-space: pre;
}

.back .clipped {
  line-height: 1.4;
}
</style>
