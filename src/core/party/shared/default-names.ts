import { MAX_NAME_LENGTH } from '@core/base/names'

/**
 * What is kept and sent where nobody has given a name. The command line shows these as they are.
 * Every other screen knows them, and has its own words for them.
 */
export const UNNAMED = {
  player: 'Player',
  solo: 'Solo game',
  daily: 'Daily deal',
  ladder: 'Ladder',
  pass: 'Pass and play',
  served: 'Party table',
}

const OWNED = '’s table'

export function tableNameFor(owner: string): string {
  return [...(owner + OWNED)].length > MAX_NAME_LENGTH ? owner : owner + OWNED
}

/** Whom `tableOf` made this name from, if it did. */
export const ownerIn = (tableName: string): string | null =>
  (tableName.endsWith(OWNED) && tableName.slice(0, -OWNED.length)) || null
