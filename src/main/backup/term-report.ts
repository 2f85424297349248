import { createHmac } from 'node:crypto'
import { parseJson } from '@core/base/faults'
import type { PartyState } from '@core/party/state'
import { TERM_PATH, type TermReport, termReportSchema } from '@protocol/mirroring'
import { fetchText } from '@main/lan/reach'
import { parseAddress } from '@main/lan/typed-address'

type Claimed = Omit<TermReport, 'proof'>

/** A copy of the table that is open at `address`. */
export interface Rival extends Claimed {
  address: string
}

/** The address is part of it, so that a stranger cannot pass a true answer off as their own. */
function proofOf(seal: string, address: string, { term, people, run }: Claimed): string {
  return createHmac('sha256', seal).update([address, term, people, run].join(' ')).digest('base64url')
}

export function termReport(seal: string, address: string, claimed: Claimed): TermReport {
  return { ...claimed, proof: proofOf(seal, address, claimed) }
}

/** Null unless what answers there is this very table. Anyone may know a table's id, but only its saves hold the seal. */
export async function askRival({ id, lineage }: PartyState, address: string): Promise<Rival | null> {
  const place = parseAddress(address)
  const text = place && (await fetchText(place, `${TERM_PATH}${id}`).catch(() => null))
  const report = termReportSchema.safeParse(parseJson(text ?? '')).data
  if (!report || !lineage || report.proof !== proofOf(lineage.seal, address, report)) return null
  return { address, term: report.term, people: report.people, run: report.run }
}
