import type { Plugin } from 'vite'

const VARIABLES = { 'web-game': 'WEB_GAME_URL', homepage: 'HOMEPAGE' }

function checked(variable: string, given: string): string {
  const url = URL.canParse(given) ? new URL(given) : null
  if (!url || !['https:', 'http:'].includes(url.protocol) || given.includes('#'))
    throw new Error(
      `${variable} must be an address such as https://example.org/cards/, with no #, not "${given}".`,
    )
  return url.href
}

/** Writes into the page the public addresses that the build is told. The page offers no link to one that it lacks. */
export function publicAddresses(env: Record<string, string | undefined> = process.env): Plugin {
  const tags = Object.entries(VARIABLES).flatMap(([name, variable]) => {
    const given = env[variable]?.trim()
    return given
      ? { tag: 'meta', attrs: { name, content: checked(variable, given) }, injectTo: 'head' as const }
      : []
  })
  return { name: 'public-addresses', transformIndexHtml: () => tags }
}
