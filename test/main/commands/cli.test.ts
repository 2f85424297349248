import { expect, test } from 'vitest'
import { version } from '../../../package.json'
import { runCli } from '../../support/serve'

test('--version and --help answer on stdout', () => {
  expect(runCli('--version')).toEqual({ status: 0, stdout: `${version}\n`, stderr: '' })
  expect(runCli('--help')).toEqual({
    status: 0,
    stdout: expect.stringMatching(/serve[^]*replay/),
    stderr: '',
  })
})

test.each([
  [[], 'Usage'],
  [['deal'], 'unknown command'],
  [['replay'], 'missing required argument'],
  [['replay', '--jsno', 'game.json'], '--json'],
])('%j fails with a message', (args, message) => {
  expect(runCli(...args)).toEqual({ status: 1, stdout: '', stderr: expect.stringContaining(message) })
})
