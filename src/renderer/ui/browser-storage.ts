import { parseJson } from '@core/base/faults'

type Shelf = 'localStorage' | 'sessionStorage'

// A private or locked-down browser throws on any use of its storage. The game works without it.

export function recallText(shelf: Shelf, key: string): string | null {
  try {
    return window[shelf].getItem(key)
  } catch {
    return null
  }
}

export const recall = (shelf: Shelf, key: string): unknown => parseJson(recallText(shelf, key) ?? '')

export function keep(shelf: Shelf, key: string, value: unknown): void {
  try {
    window[shelf].setItem(key, JSON.stringify(value))
  } catch {
    // See above.
  }
}
