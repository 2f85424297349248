// What the oldest browsers have, by MDN's data.
import { createRequire } from 'node:module'
import { CURRENT, OLDEST } from './targets.js'

/** @typedef {import('@mdn/browser-compat-data').Identifier} Feature */

/** @type {import('@mdn/browser-compat-data').CompatData} */
export const data = createRequire(import.meta.url)('@mdn/browser-compat-data')

/**
 * The browsers that lack a feature. One that has only part of it counts as having it.
 *
 * @param {Feature | undefined} feature
 * @param {{ versions?: import('./targets.js').Versions, mayBePrefixed?: boolean }} options
 * @returns {string[]}
 */
export function lacking(feature, { versions = OLDEST, mayBePrefixed = false } = {}) {
  const support = feature?.__compat?.support
  if (!support) return []
  // Some features came to iPhones later than to the Safari of the same number.
  return Object.entries({ ...versions, safari_ios: versions.safari }).flatMap(([browser, version]) => {
    const has = [support[/** @type {keyof typeof OLDEST} */ (browser)] ?? []].flat().some((statement) => {
      const {
        version_added: added,
        version_removed: removed,
        prefix,
        alternative_name: alias,
        flags,
      } = statement
      if (flags || alias || (prefix && !mayBePrefixed)) return false
      return (
        parseFloat(String(added).replace('≤', '')) <= version && !(parseFloat(String(removed)) <= version)
      )
    })
    return has ? [] : [`${browser} ${version}`]
  })
}

/**
 * What is wrong with using a feature, if anything.
 *
 * @param {string} name
 * @param {Feature | undefined} feature
 * @param {{ isFilled?: boolean, mayBePrefixed?: boolean }} options Only older browsers load what fills a gap.
 * @returns {string[]}
 */
export function faultsOf(name, feature, { isFilled = false, mayBePrefixed = false } = {}) {
  const without = lacking(feature, { versions: isFilled ? CURRENT : OLDEST, mayBePrefixed })
  return without.length > 0 ? [`${name} is not in ${without.join(', ')}`] : []
}
