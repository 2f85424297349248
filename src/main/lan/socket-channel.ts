import type { WebSocket } from 'ws'
import type { HostChannel } from '@core/host/shared/channel'
import { sharedBytes } from './shared-bytes'

const NORMAL_CLOSURE = 1000
const POLICY_VIOLATION = 1008

const bytesOf = sharedBytes((text) => text)

/** A WebSocket of the main process: the host's end of any, or the backup's end of its own. */
export function socketChannel(socket: WebSocket, log: (line: string) => void): HostChannel {
  // ws closes the socket by itself after a bad or oversized frame, with the matching close code.
  socket.on('error', (error) => log(`dropped: ${error.message}`))
  return {
    get isOpen() {
      return socket.readyState === socket.OPEN
    },
    get backlog() {
      return socket.bufferedAmount
    },
    send: (text) => socket.send(bytesOf(text), { binary: false }),
    receive(receiver) {
      socket.on('message', (data, isBinary) => receiver.onMessage(isBinary ? null : data.toString()))
      socket.on('close', () => receiver.onClose())
    },
    close: (fault) => socket.close(fault ? POLICY_VIOLATION : NORMAL_CLOSURE, fault),
    cut: () => socket.terminate(),
  }
}
