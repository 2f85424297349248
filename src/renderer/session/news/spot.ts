import { shallowRef } from 'vue'

/** Where a game in play has room for news, clear of everyone's cards. */
export const newsSpot = shallowRef<HTMLElement | null>(null)
