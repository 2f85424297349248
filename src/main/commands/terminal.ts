import { statSync } from 'node:fs'
import { InvalidArgumentError, Option } from 'commander'
import { codeOf, messageOf } from '@core/base/faults'
import { inEnglish } from '@core/base/in-english'
import { fail } from '@core/base/result'
import { WrittenFile } from '@core/files/written-file'
import { GALLERY_IDS, galleryRules } from '@core/rules/gallery'
import { PRESET_IDS, presetIdSchema, presetRules, type Rules } from '@core/rules/presets'
import { readRuleSet } from '@core/rules/rules-file'
import { nameOf, titleOf } from '@core/rules/titles'
import type { StorageNotice } from '@protocol/desktop/calls'
import { readJsonFile } from '@main/storage/json-file'

// A reader that has seen enough, such as `head`, is no fault of ours.
process.stdout.on('error', (error) => {
  if (codeOf(error) !== 'EPIPE') throw error
})

/** Players' text must not be able to steer the terminal. */
export function printable(text: string): string {
  return text.replace(/[\p{Cc}\p{Bidi_Control}]/gu, '\uFFFD')
}

/** A line of the result. */
export function say(line: string): void {
  process.stdout.write(`${line}\n`)
}

/** A line of progress or trouble. */
export function tell(line: string): void {
  process.stderr.write(`${printable(line)}\n`)
}

export function reportFailure(thrown: unknown): void {
  tell(`error: ${messageOf(thrown)}`)
  process.exitCode = 1
}

export function noticeInWords(notice: StorageNotice): string {
  switch (notice.kind) {
    case 'newer':
      return `${notice.path} was saved by a newer Tens & Twos, and is left untouched.`
    case 'damaged':
      return `a saved file is damaged (${inEnglish(notice.cause)}). It was set aside as ${notice.path}`
    case 'readInPart':
      return `${notice.place} could not be read. The file as it was is kept as ${notice.path}`
    case 'unsaved':
      return `cannot save to ${notice.path}: ${inEnglish(notice.cause)}. Play goes on, but a crash would lose the game.`
  }
}

export function wholeNumber(min: number, max: number): (text: string) => number {
  return (text) => {
    if (/^\d+$/.test(text) && Number(text) >= min && Number(text) <= max) return Number(text)
    throw new InvalidArgumentError(`It must be a whole number from ${min} to ${max}.`)
  }
}

/** What rules that are dealt to this many players are called. */
export function rulesName(rules: Rules, players?: number): string {
  return printable(nameOf(rules)) + (titleOf(rules, players).houseRules ? ', house rules' : '')
}

const RULES_IDS = [...PRESET_IDS, ...GALLERY_IDS].join(', ')

export function rulesOption(): Option {
  return new Option('--rules <id>', `a rules file, or one of ${RULES_IDS}`).argParser(rulesFrom)
}

function rulesFrom(text: string): Rules {
  const preset = presetIdSchema.safeParse(text)
  if (preset.success) return presetRules(preset.data)
  const id = GALLERY_IDS.find((known) => known === text)
  // Someone's own file may be older than the gallery set of that name.
  if (id && !statSync(id, { throwIfNoEntry: false })?.isFile()) return galleryRules(id)
  const written = new WrittenFile('rules')
  const document = readJsonFile(text, { onRepeat: written.onRepeat })
  if (!document.ok && document.error.kind === 'missing') {
    throw new InvalidArgumentError(`It is no file, and none of ${RULES_IDS}.`)
  }
  const checked = document.ok ? written.checked(document.value) : document
  const ruleSet = checked.ok ? readRuleSet(checked.value) : fail(checked.error.cause)
  if (!ruleSet.ok) throw new InvalidArgumentError(printable(`${text}: ${inEnglish(ruleSet.error)}`))
  return ruleSet.value.rules
}
