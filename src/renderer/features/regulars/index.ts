import { onDemand } from '@renderer/ui/on-demand'

export const RegularsDialog = onDemand(() => import('./RegularsDialog.vue'))
export const TitleHolders = onDemand(() => import('./TitleHolders.vue'))

/** Loaded on first use, like the screens. */
export const importBook: typeof import('./import-book').importBook = async (keeper, file) =>
  (await import('./import-book')).importBook(keeper, file)
