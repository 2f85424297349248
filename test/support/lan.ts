import { execFile, execFileSync, spawn } from 'node:child_process'
import { randomBytes } from 'node:crypto'
import { once } from 'node:events'
import { createServer } from 'node:net'
import { promisify } from 'node:util'

const ip = (...args) => execFileSync('ip', args, { encoding: 'utf8' })

// Run as the first process of a private PID and mount namespace, so that both daemons end with it.
const BROWSE_WITH_AVAHI = `
  set -e
  mount -t tmpfs tmpfs /run
  mkdir /run/dbus /run/avahi-daemon
  printf '[server]\\nuse-ipv6=no\\n[wide-area]\\nenable-wide-area=no\\n[publish]\\ndisable-publishing=yes\\n' >/run/avahi.conf
  dbus-daemon --system --fork --nopidfile
  avahi-daemon --daemonize --no-drop-root --no-chroot --no-rlimits --file /run/avahi.conf
  avahi-browse -rt _tens-and-twos._tcp
`

/** One computer on a throwaway LAN: a network namespace with loopback up and no default route. */
class LanHost {
  interfaces = 0
  private readonly relays = []

  constructor(readonly namespace) {
    ip('netns', 'add', namespace)
    this.ip('link', 'set', 'lo', 'up')
  }

  /** Put this before a command to run it here. The command keeps the process id. */
  get prefix() {
    return ['ip', 'netns', 'exec', this.namespace]
  }

  ip(...args) {
    return ip('-n', this.namespace, ...args)
  }

  spawn(argv, options = {}) {
    return spawn('ip', [...this.prefix.slice(1), ...argv], options)
  }

  /** Resolves with a port of our own 127.0.0.1 that leads to `port` on this host's. */
  async forward(port) {
    const relay = createServer({ noDelay: true }, (socket) => {
      const socat = this.spawn(['socat', '-', `TCP:127.0.0.1:${port},nodelay`], {
        stdio: ['pipe', 'pipe', 'ignore'],
      })
      socket.pipe(socat.stdin).on('error', () => socket.destroy())
      socat.stdout.pipe(socket).on('error', () => socket.destroy())
      socket.on('close', () => socat.kill())
    })
    this.relays.push(relay)
    await once(relay.listen(0, '127.0.0.1').unref(), 'listening')
    return relay.address().port
  }

  /** Resolves with what `avahi-browse -rt _tens-and-twos._tcp` prints here. */
  async avahiBrowse() {
    const apart = ['unshare', '--mount', '--pid', '--fork', '--kill-child', '--mount-proc']
    const argv = [...this.prefix.slice(1), ...apart, 'sh', '-c', BROWSE_WITH_AVAHI]
    return (await promisify(execFile)('ip', argv, { timeout: 30_000, killSignal: 'SIGKILL' })).stdout
  }

  remove() {
    for (const relay of this.relays) relay.close()
    // Nothing runs in this namespace but what the test put there.
    for (const pid of ip('netns', 'pids', this.namespace).match(/\d+/g) ?? []) {
      try {
        process.kill(Number(pid), 'SIGKILL')
      } catch {
        // It has ended by itself.
      }
    }
    ip('netns', 'delete', this.namespace)
  }
}

/** A cable between two hosts: a veth pair, with a /24 address at each end. */
class ConnectionStatus {
  private readonly devices = new Map()

  constructor(ends) {
    for (const [host] of ends) this.devices.set(host, `eth${host.interfaces++}`)
    const [[a, deviceA], [b, deviceB]] = this.devices
    a.ip('link', 'add', deviceA, 'type', 'veth', 'peer', 'name', deviceB, 'netns', b.namespace)
    for (const [host, address] of ends) if (address) this.setAddress(host, address)
    this.restore()
  }

  cut() {
    for (const [host, device] of this.devices) host.ip('link', 'set', device, 'down')
  }

  restore() {
    for (const [host, device] of this.devices) host.ip('link', 'set', device, 'up')
  }

  setAddress(host, address) {
    host.ip('-4', 'address', 'flush', 'dev', this.devices.get(host))
    host.ip('address', 'add', `${address}/24`, 'dev', this.devices.get(host))
  }
}

/**
 * A LAN that touches no real network. It needs root. `close` ends all that runs in it, as does our own exit.
 *
 *     const lan = new Lan()
 *     const [ann, bob] = [lan.host(), lan.host()]
 *     const link = lan.link([ann, '10.0.0.1'], [bob, '10.0.0.2'])
 */
export class Lan {
  private readonly hosts = []

  constructor() {
    process.on('exit', this.close)
  }

  host() {
    const host = new LanHost(`tens-and-twos-${randomBytes(5).toString('hex')}`)
    this.hosts.push(host)
    return host
  }

  link(oneEnd, otherEnd) {
    return new ConnectionStatus([oneEnd, otherEnd])
  }

  /** Joins several hosts by a switch, and gives the cable of each. */
  hub(...ends) {
    const hub = this.host()
    hub.ip('link', 'add', 'hub', 'up', 'type', 'bridge', 'mcast_snooping', '0')
    return ends.map((end, port) => {
      const link = this.link(end, [hub])
      hub.ip('link', 'set', `eth${port}`, 'master', 'hub')
      return link
    })
  }

  readonly close = () => {
    process.off('exit', this.close)
    for (const host of this.hosts.splice(0)) host.remove()
  }
}
