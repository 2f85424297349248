import { shallowRef } from 'vue'

/** Set once a new version of the web game has been fetched. Calling it reloads the page with that version. */
export const applyUpdate = shallowRef<(() => void) | null>(null)
