import { readdirSync } from 'node:fs'
import { messagesIn } from '@renderer/locales/message'

const FOLDER = 'src/renderer/locales'

/** The languages that have a folder. */
export const WRITTEN = readdirSync(FOLDER, { withFileTypes: true })
  .filter((entry) => entry.isDirectory())
  .map(({ name }) => name)

/** The files that the product reads for a language, by the name that each exports. */
export const filesOf = (language) => ({
  first: `${FOLDER}/${language}/first.ts`,
  further: `${FOLDER}/${language}/further.ts`,
  noStart: `${FOLDER}/${language}/no-start.ts`,
  desktop: `src/main/desktop/locales/${language}.ts`,
})

/** A language's nouns, and for each of those files its messages by key. */
export async function catalogueOf(language) {
  const files = filesOf(language)
  const load = (file) => import(/* @vite-ignore */ `../../${file}`)
  const parts = {}
  for (const [name, file] of Object.entries(files)) {
    const words = (await load(file))[name]
    if (!words) throw new Error(`${file} must export \`${name}\`.`)
    parts[name] = Object.fromEntries(messagesIn(words))
  }
  const { nouns } = await load(files.first)
  if (!nouns) throw new Error(`${files.first} must export \`nouns\`.`)
  return { parts, nouns, words: { ...parts.first, ...parts.further } }
}
