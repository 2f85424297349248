import { toBase64url } from '@exodus/bytes/base64.js'
import { sha256 } from '@noble/hashes/sha2.js'
import { utf8ToBytes } from '@noble/hashes/utils.js'
import * as z from 'zod/mini'
import { devicesOf, personSchema } from './person'
import { noticeSchema } from './shared/news'

/** How many tokens are kept for watchers who are not connected. Counting by address stops one from pushing out the rest. */
const MOST_IDLE = { fromOneAddress: 16, inAll: 256 }
/** Past this many, people who have left with no score are forgotten. */
const MOST_FORMER = 100

const deviceSchema = z.object({
  /** The hash of its token. The token itself is never kept, so a copy of the save opens no seat. */
  id: z.string(),
  /** Where it last came from, which is barred if its person is removed. Null for the host's own computer. */
  address: z.nullable(z.string()),
  notice: z.optional(noticeSchema),
  /** Its token lets it in no more. */
  isEnded: z.optional(z.boolean()),
  /** It got its place while the owner was away, and the owner has not been back since. */
  isNewcomer: z.optional(z.boolean()),
  /** Who a watcher predicts as. The id becomes their person's if they join. */
  watcher: z.optional(z.object({ id: z.int(), name: z.string() })),
})
export type Device = z.infer<typeof deviceSchema>

const formerSchema = z.extend(personSchema, {
  /** Until it `isLifted` by the owner, nobody new comes in from these addresses. */
  removal: z.optional(z.object({ id: z.int(), addresses: z.array(z.string()), isLifted: z.boolean() })),
})
export type FormerPerson = z.infer<typeof formerSchema>

const keySchema = z.string().check(z.regex(/^[\w-]{43}$/))

/** Who has been let in, and the secrets that let them. The people who have a place are at the table. */
export const guestListSchema = z.object({
  code: z.string(),
  /** The latest first. An earlier key still answers a device that has been away since it was replaced. */
  keys: z.array(z.object({ publicKey: keySchema, secretKey: keySchema })),
  /** The one that said hello most recently is last. */
  devices: z.array(deviceSchema),
  /** People who have no place now. They come back to the same id and score. */
  former: z.array(formerSchema),
})
export type GuestList = z.infer<typeof guestListSchema>

/** It gets its code and its key when it first opens. */
export const newGuestList = (): GuestList => ({ code: '', keys: [], devices: [], former: [] })

export const deviceIdOf = (token: string): string => toBase64url(sha256(utf8ToBytes(token)))

export function deviceIn({ devices }: GuestList, id: string): Device | undefined {
  return devices.find((device) => device.id === id)
}

export function changeDevices(guestList: GuestList, ids: string[], changes: Partial<Device>): GuestList {
  const devices = guestList.devices.map((device) =>
    ids.includes(device.id) ? { ...device, ...changes } : device,
  )
  return { ...guestList, devices }
}

/** The party with this device as its latest. Of the others, those `inUse` are never forgotten. */
export function withDevice(guestList: GuestList, device: Device, inUse: string[]): GuestList {
  const kept = new Set([...inUse, ...guestList.former.flatMap(devicesOf)])
  const others = guestList.devices.filter(({ id }) => id !== device.id)
  const idle = others.filter(({ id }) => !kept.has(id))
  const forgotten = new Set([
    ...idle.filter(({ address }) => address === device.address).slice(0, -MOST_IDLE.fromOneAddress),
    ...idle.slice(0, -MOST_IDLE.inAll),
  ])
  return { ...guestList, devices: [...others.filter((other) => !forgotten.has(other)), device] }
}

export function formerWith({ former }: GuestList, device: string): FormerPerson | undefined {
  return former.find((person) => devicesOf(person).includes(device))
}

export function withoutFormer(guestList: GuestList, id: number): GuestList {
  return { ...guestList, former: guestList.former.filter((person) => person.id !== id) }
}

/** Remembers someone who has no place any more. Nobody's coming and going can erase a score or a removal. */
export function withFormer(
  guestList: GuestList,
  person: FormerPerson,
  hasScore: (id: number) => boolean,
): GuestList {
  const former = [...withoutFormer(guestList, person.id).former, person]
  const forgotten = former
    .filter(({ id, wins, removal }) => !wins && !removal && !hasScore(id))
    .slice(0, -MOST_FORMER)
  return { ...guestList, former: former.filter((other) => !forgotten.includes(other)) }
}

export function changeFormer(guestList: GuestList, person: FormerPerson): GuestList {
  return { ...guestList, former: guestList.former.map((other) => (other.id === person.id ? person : other)) }
}

/** The removed person on whose account this address is barred, if it is. */
export function barAt({ former }: GuestList, address: string): FormerPerson | undefined {
  return former.find(({ removal }) => removal && !removal.isLifted && removal.addresses.includes(address))
}
