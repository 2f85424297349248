import { because, type Cause } from '@core/base/cause'
import { inEnglish } from '@core/base/in-english'
import type { ReplayFault } from './match'

/** For whoever is reading a record. Players at a table are told of a refusal in other words. */
export function causeOfFault(fault: ReplayFault): Cause {
  if (fault.kind === 'badRecord') return fault.cause
  const place = `moves[${fault.index}]`
  if (fault.kind === 'malformedMove') return because('malformedMove', { place, cause: fault.cause })
  const { seat, type, ...details } = fault.move
  const move = [type, ...Object.values(details).flat()].join(' ')
  return because('illegalMove', { place, seat, move, cause: because(`refused.${fault.refusal}`) })
}

export const describeFault = (fault: ReplayFault): string => inEnglish(causeOfFault(fault))
