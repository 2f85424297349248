import * as z from 'zod/mini'

/** A moment as its own wall clock showed it, such as 2027-03-14T21:30:00-08:00. */
export const localTimeSchema = z.iso.datetime({ offset: true })

/** What the one game of a set table is: the daily deal of the date that it was dealt on, or a rung of the ladder. */
export const challengeSchema = z.union([
  z.object({ dealtAt: localTimeSchema }),
  z.object({ rung: z.string().check(z.maxLength(40)) }),
])
export type Challenge = z.infer<typeof challengeSchema>

export const CHALLENGE_KINDS = ['daily', 'ladder'] as const
export type ChallengeKind = (typeof CHALLENGE_KINDS)[number]

export const tableKindSchema = z.enum(['solo', 'hosted', 'serve', 'pass', ...CHALLENGE_KINDS, 'practice'])
export type TableKind = z.infer<typeof tableKindSchema>

/** All that sets one kind of table apart. The rest of the code reads these, and never the kind. */
export interface Policy {
  /**
   * Other people can come. The table is on the LAN at a steady port, and has stand-ins and a timer.
   * Otherwise it is locked, and gives hints unless it is set.
   */
  isShared: boolean
  /** Its people take turns at the owner's screen, with a curtain between them. */
  sharesScreen: boolean
  /** Others could read something into a bot's pause, so it goes only by what everyone can see. */
  hidesPauses: boolean
  /** Its one person has only bots to wait for, so they play briskly and can be skipped. A lesson's take their time. */
  isBrisk: boolean
  /** The app's window owns it for good. Otherwise the first person seated does, and it passes on. */
  isRunByWindow: boolean
  /** It always has bots to play against. They and the evening are there whenever its one person sits down again. */
  keepsOpponents: boolean
  /** Its one person may take moves back. */
  takesBack: boolean
  /** It has one game, which is set for its player and counts: there is no lobby, no hint and no second deal. */
  isSet: boolean
  /** Its games count towards an evening. A lesson's, a puzzle's and a second try's do not. */
  keepsScore: boolean
}

const SOLO: Policy = {
  isShared: false,
  sharesScreen: false,
  hidesPauses: false,
  isBrisk: true,
  isRunByWindow: true,
  keepsOpponents: true,
  takesBack: true,
  isSet: false,
  keepsScore: true,
}
const SET: Policy = { ...SOLO, takesBack: false, isSet: true }

const POLICIES: Record<TableKind, Policy> = {
  solo: SOLO,
  daily: SET,
  ladder: SET,
  practice: { ...SOLO, isBrisk: false, takesBack: false, keepsScore: false },
  pass: {
    isShared: false,
    sharesScreen: true,
    hidesPauses: true,
    isBrisk: false,
    isRunByWindow: true,
    keepsOpponents: false,
    takesBack: false,
    isSet: false,
    keepsScore: true,
  },
  hosted: {
    isShared: true,
    sharesScreen: false,
    hidesPauses: true,
    isBrisk: false,
    isRunByWindow: true,
    keepsOpponents: false,
    takesBack: false,
    isSet: false,
    keepsScore: true,
  },
  serve: {
    isShared: true,
    sharesScreen: false,
    hidesPauses: true,
    isBrisk: false,
    isRunByWindow: false,
    keepsOpponents: false,
    takesBack: false,
    isSet: false,
    keepsScore: true,
  },
}

export const policyOf = ({ kind }: { kind: TableKind }): Policy => POLICIES[kind]

/** Whether people play each other there. Only such a party has forfeits, and goes into the book of regulars. */
export const hasCompany = (party: { kind: TableKind }): boolean =>
  policyOf(party).isShared || policyOf(party).sharesScreen
