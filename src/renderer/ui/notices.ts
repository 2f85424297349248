import { defineStore } from 'pinia'
import { computed, type MaybeRefOrGetter, reactive, shallowRef, toValue, watchEffect } from 'vue'
import type { Catalogue } from '@renderer/locales/i18n'

const TOAST_MS = 4000

export interface Question {
  key: keyof Catalogue['ask']
  named: Record<string, string>
  /** What else a yes would cost, this time. */
  notes: string[]
  answer(yes: boolean | null): void
}

/** What the game tells or asks a person, above whatever screen they are on. */
export const useNotices = defineStore('notices', () => {
  /** A passing remark, such as why a card was refused. */
  const toast = shallowRef<{ id: number; text: string } | null>(null)
  /** Trouble that stays until it has been read. */
  const unread = shallowRef<MaybeRefOrGetter<string>[]>([])
  const warnings = computed(() => [...new Set(unread.value.map((warning) => toValue(warning)))])
  const question = shallowRef<Question | null>(null)
  /** For screen readers alone, which miss words that arrive together with their live region. */
  const announcements = reactive({ polite: '', assertive: '' })
  let toasts = 0
  let timer: ReturnType<typeof setTimeout> | undefined

  function remark(text: string | null): void {
    toast.value = text === null ? null : { id: ++toasts, text }
    clearTimeout(timer)
    timer = setTimeout(() => (toast.value = null), TOAST_MS)
  }

  /** Given as a function, it is worded anew when the language changes. */
  function warn(warning: MaybeRefOrGetter<string>): void {
    unread.value = [...unread.value, warning]
  }

  function dismiss(text: string): void {
    unread.value = unread.value.filter((other) => toValue(other) !== text)
  }

  /** Gives null if the question is cancelled. */
  function ask(
    key: Question['key'],
    named: Question['named'] = {},
    notes: string[] = [],
  ): Promise<boolean | null> {
    question.value?.answer(null)
    return new Promise((resolve) => {
      function answer(yes: boolean | null): void {
        question.value = null
        resolve(yes)
      }
      question.value = { key, named, notes, answer }
    })
  }

  return { toast, announcements, warnings, question, remark, warn, dismiss, ask }
})

/** Makes screen readers say `text` whenever it changes. An assertive one interrupts the moves and the prompt. */
export function useAnnouncement(text: () => string, manner: 'polite' | 'assertive' = 'polite'): void {
  const { announcements } = useNotices()
  watchEffect((onCleanup) => {
    const said = text()
    if (!said) return
    announcements[manner] = said
    onCleanup(() => announcements[manner] === said && (announcements[manner] = ''))
  })
}
