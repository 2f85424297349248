import { parseJson } from '@core/base/faults'

type StorageArea = 'localStorage' | 'sessionStorage'

// A private or locked-down browser throws on any use of its storage. The game works without it.

export function recallText(area: StorageArea, key: string): string | null {
  try {
    return window[area].getItem(key)
  } catch {
    return null
  }
}

export const recall = (area: StorageArea, key: string): unknown => parseJson(recallText(area, key) ?? '')

export function keep(area: StorageArea, key: string, value: unknown): void {
  try {
    window[area].setItem(key, JSON.stringify(value))
  } catch {
    // See above.
  }
}
