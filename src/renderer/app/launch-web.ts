import { useEventListener } from '@vueuse/core'
import { registerSW } from 'virtual:pwa-register'
import { rulesInLink } from '@core/rules/rules-link'
import { useRuleSets } from '@renderer/features/house-rules'
import { startWebGame } from '@renderer/host/web-game'
import { loadFurtherWords, t } from '@renderer/locales/i18n'
import { savedDestination } from '@renderer/session/destination'
import { useDialogs } from '@renderer/session/dialogs'
import { useNavigation } from '@renderer/session/navigation'
import { useOwnTables } from '@renderer/session/own-tables'
import { hosting, provideServices } from '@renderer/session/platform'
import { usePreferences } from '@renderer/session/preferences'
import { useVisit } from '@renderer/session/visit'
import { applyUpdate } from '@renderer/session/web-update'
import { causeInWords } from '@renderer/ui/cause-words'
import { useNotices } from '@renderer/ui/notices'
import { loadAhead } from '@renderer/ui/on-demand'
import { followLanguage } from './language'
import { warnOfStorage } from './storage-warnings'

export async function launchWebGame(mount: () => void): Promise<void> {
  const interrupted = savedDestination()
  const starting = startWebGame({
    notify: warnOfStorage,
    onUnsaved: (why) => useNotices().warn(() => t(`web.unsaved.${why}`)),
    onDisplaced: giveWay,
  })
  const [game] = await Promise.all([starting, loadAhead('atLaunch')])
  provideServices(game)
  await Promise.all([usePreferences().load(), useOwnTables().readSaves()])
  await Promise.all([followLanguage(), loadFurtherWords()])
  if (interrupted?.ownerToken && game.reopen(interrupted.address, interrupted.ownerToken))
    useVisit().enter(interrupted)
  mount()

  useEventListener('hashchange', takeRulesFromLink)
  void takeRulesFromLink()
  // Each screen is fetched now, so that a site that is replaced in mid-game still has it to show.
  requestAnimationFrame(() => setTimeout(() => void loadAhead('later').catch(() => {})))
  keepOffline()
}

/** Only one tab plays at a time. */
function giveWay(): void {
  useDialogs().closeAll()
  useNotices().question?.answer(null)
  useVisit().exit()
  useNavigation().goTo('otherTab')
  void hosting?.closeTable()
}

/** A new version waits until every tab has closed, or until the player asks for it on the home screen. */
function keepOffline(): void {
  const letUpdateIn = registerSW({
    immediate: true,
    onNeedRefresh() {
      applyUpdate.value = () => {
        navigator.serviceWorker.addEventListener('controllerchange', () => location.reload())
        void letUpdateIn()
      }
    },
    // Otherwise every tab would reload, and not just the one that asked.
    onNeedReload() {},
  })
}

/** Opens the solo lobby with the rules that a guest has brought home, and keeps them among their saved ones. */
async function takeRulesFromLink(): Promise<void> {
  const read = rulesInLink(location.hash)
  // A tab that has given way keeps the link for when it is taken back.
  if (!read || useNavigation().page === 'otherTab') return
  history.replaceState(history.state, '', location.pathname + location.search)
  if (!read.ok) return useNotices().warn(() => t('web.badLink', { cause: causeInWords(read.error) }))

  const rules = read.value
  const [ruleSets, visit] = [useRuleSets(), useVisit()]
  useDialogs().closeAll()
  if (!ruleSets.isKept(rules)) await ruleSets.save({ ...rules, name: rules.name ?? t('web.partyRules') })
  await useOwnTables().openOwn('solo')
  if (visit.table?.kind === 'solo' && !visit.table.game) await visit.ask({ type: 'setRules', rules })
}
