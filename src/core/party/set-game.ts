import type { Request } from './shared/requests'

const PLAYING: Request['type'][] = ['join', 'move', 'playOut', 'dress', 'pause']

/** Whether a request leaves a set game as it was set: nothing changes its rules or seats, clears it away or deals again. */
export function keepsToSetGame(request: Request): boolean {
  if (request.type === 'configure') return Object.keys(request.settings).every((name) => name === 'botSpeed')
  return PLAYING.includes(request.type)
}
