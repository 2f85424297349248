import { readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { GameHistory } from '@core/library/history'
import { galleryRules } from '@core/rules/gallery'
import { diskFolder } from '@main/storage/disk-folder'
import { tablePath } from '@main/storage/saved-table'
import { Client } from '../../support/client'
import { findPosition } from '../../support/games'
import { dirWith, openHost } from '../../support/hosts'
import { stagedTable } from '../../support/tables'

const savedIn = (dataDir) => JSON.parse(readFileSync(tablePath(dataDir, 'serve'), 'utf8'))

test('a table that waits for a pick is saved, and resumes there', async () => {
  const match = findPosition(galleryRules('jokers-gift'), 3, ({ turn }) => turn?.picking && turn.seat === 0)
  const dataDir = dirWith(stagedTable(match))
  expect([savedIn(dataDir).version, savedIn(dataDir).record.version]).toEqual([3, 3])
  const { address } = await openHost({ dataDir })
  const { view } = await Client.greet(address, 'token-0')
  expect(view.game).toMatchObject({
    picking: 'give',
    rules: { name: "Joker's Gift" },
    own: { offer: { pick: [1, 2] } },
  })
})

test('every file is written in the latest version', () => {
  const saved = savedIn(dirWith(stagedTable(findPosition(galleryRules('palace'), 2, ({ step }) => step > 3))))
  expect([saved.version, saved.record.version]).toEqual([3, 3])
})

test('History lists a game under its rules’ name', () => {
  const { record } = findPosition(galleryRules('danish'), 3, ({ phase }) => phase === 'over')
  const history = new GameHistory(
    diskFolder(dirWith(stagedTable(findPosition(galleryRules('palace'), 2, () => true)))),
    () => {},
  )
  history.keep({ id: '1', record, seat: 0, levels: [null, null, null] }, new Date(0))
  expect(history.list()).toMatchObject({ games: [{ name: 'Danish', houseRules: false }], damaged: [] })
})
