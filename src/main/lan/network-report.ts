import { execFile } from 'node:child_process'
import { promisify } from 'node:util'
import type { Clock } from '@core/base/clock'
import type { NetworkReport } from '@core/party/shared/network'
import type { Visitors } from './visitors'

/** PowerShell takes about a second to start, and the help asks more often than this. */
const ASK_WINDOWS_EVERY_MS = 10_000

async function powerShell(command: string): Promise<string> {
  const options = { timeout: ASK_WINDOWS_EVERY_MS, windowsHide: true }
  return (
    await promisify(execFile)(
      'powershell.exe',
      ['-NoProfile', '-NonInteractive', '-Command', command],
      options,
    )
  ).stdout
}

export interface ReporterPorts {
  port: number
  /** Where guests are told to find the table, the likeliest first. */
  addresses(): string[]
  visitors: Visitors
  clock: Clock
  platform?: NodeJS.Platform
  ask?(command: string): Promise<string>
}

/** Gives a function that tells what this computer has seen of its network. */
export function networkReporter(ports: ReporterPorts): () => Promise<NetworkReport> {
  const { port, addresses, visitors, clock, platform = process.platform, ask = powerShell } = ports
  const system = platform === 'win32' ? 'windows' : platform === 'darwin' ? 'mac' : 'linux'
  let latest: { address: string; at: number; category: Promise<string> } | undefined

  async function isPublic(address: string): Promise<boolean | null> {
    if (latest?.address !== address || clock.now() - latest.at >= ASK_WINDOWS_EVERY_MS) {
      const index = `(Get-NetIPAddress -IPAddress ${address}).InterfaceIndex`
      const category = ask(`(Get-NetConnectionProfile -InterfaceIndex ${index}).NetworkCategory`).catch(
        () => '',
      )
      latest = { address, at: clock.now(), category }
    }
    // These words are the same in every language.
    const category = (await latest.category).trim()
    return ['Public', 'Private', 'DomainAuthenticated'].includes(category) ? category === 'Public' : null
  }

  return async () => {
    const [address] = addresses()
    return {
      system,
      port,
      hasNetwork: address !== undefined,
      isPublic: system === 'windows' && address !== undefined ? await isPublic(address) : null,
      ...visitors.counts,
    }
  }
}
