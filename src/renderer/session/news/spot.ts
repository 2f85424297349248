import { shallowRef } from 'vue'

/** Where a game in play has room for news, clear of everyone's cards. */
export const newsTarget = shallowRef<HTMLElement | null>(null)
