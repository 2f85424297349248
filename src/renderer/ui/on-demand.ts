import { type Component, defineComponent, h, shallowRef } from 'vue'
import { loadFurtherWords, t } from '@renderer/locales/i18n'
import { useNotices } from './notices'

const loaders: Record<'atLaunch' | 'later', (() => Promise<void>)[]> = { atLaunch: [], later: [] }

/**
 * A component that stays out of a phone's first download, and is fetched when it is first shown. If the host
 * cannot be reached then, it emits `close`, and says so unless it `isDecoration`. It also fetches the messages in the language's
 * further.ts, unless `furtherWords` is false, which is for components that can appear before a player's first turn.
 */
export function onDemand<Shown extends Component>(
  fetch: () => Promise<{ default: Shown }>,
  { furtherWords = true, atLaunch = false, isDecoration = false } = {},
): Shown {
  const loaded = shallowRef<Component>()
  const load = async (withWords = false): Promise<void> => {
    const [component] = await Promise.all([fetch(), withWords && loadFurtherWords()])
    loaded.value = component.default
  }
  loaders[atLaunch ? 'atLaunch' : 'later'].push(load)
  return defineComponent({
    inheritAttrs: false,
    setup(_, { attrs, slots, emit }) {
      const notices = useNotices()
      if (!loaded.value) {
        load(furtherWords).catch(() => {
          if (!isDecoration) notices.warn(() => t('app.notLoaded'))
          emit('close')
        })
      }
      return () => loaded.value && h(loaded.value, attrs, slots)
    },
  }) as Component as Shown
}

/**
 * Loads these components early in the desktop app, so that no screen is blank for a frame. The app waits only for those
 * that it shows at launch, and loads their messages separately.
 */
export async function loadAhead(when: keyof typeof loaders): Promise<void> {
  if (when === 'atLaunch') await Promise.all(loaders.atLaunch.map((load) => load()))
  // One at a time, so that a screen which the player opens meanwhile does not queue behind them all.
  else for (const load of loaders.later) await load()
}
