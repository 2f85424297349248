import { execFileSync } from 'node:child_process'
import { existsSync, mkdirSync } from 'node:fs'
import { resolve } from 'node:path'
import { alias } from '../../build/aliases.js'
import { bundle } from '../support/bundle'

const COMMIT = '0a73f33'
const FOLDER = resolve('out/release-0.2')

/** What 0.2 called the things that the programs here use. */
const NAMES = {
  'possible-worlds': 'worlds',
  'play-game': 'match',
  'normal-policy': 'habit',
  'value-network': 'intuition',
  'weights-file': 'learned',
  learnedNetworks: 'learnedWeights',
  normalLayout: 'habitualLayout',
  playsLikeNormal: 'habitual',
  ValueNetwork: 'Intuition',
}

/** Builds one of our programs with the source of release 0.2, which it takes from the git history. Gives its path. */
export function bundleWithRelease(entry) {
  if (!existsSync(FOLDER)) {
    const input = execFileSync('git', ['archive', COMMIT, 'src', 'tsconfig*.json'], { maxBuffer: Infinity })
    mkdirSync(FOLDER, { recursive: true })
    execFileSync('tar', ['-x'], { cwd: FOLDER, input })
  }
  const renaming = {
    name: 'renaming',
    transform: (code, id) =>
      id === resolve(entry)
        ? code.replace(/[\w-]+/g, (word) => (Object.hasOwn(NAMES, word) ? NAMES[word] : word))
        : null,
  }
  const aliases = Object.keys(alias).map((name) => [name, resolve(FOLDER, 'src', name.slice(1))])
  return bundle(entry, FOLDER, { plugins: [renaming], resolve: { alias: Object.fromEntries(aliases) } })
}
