import type { Channel } from '@core/host/shared/channel'

/** The client's end of a WebSocket to the table at `address`. */
export function openWebSocket(address: string): Channel {
  const socket = new WebSocket(`ws://${address}/ws`)
  return {
    send(text) {
      if (socket.readyState !== WebSocket.CONNECTING) socket.send(text)
      else socket.addEventListener('open', () => socket.send(text))
    },
    receive(receiver) {
      socket.onopen = () => receiver.onOpen?.()
      socket.onmessage = ({ data }) => receiver.onMessage(typeof data === 'string' ? data : null)
      socket.onclose = () => receiver.onClose()
    },
    close: () => socket.close(),
  }
}
