import * as z from 'zod/mini'

/** One person, under one id for the whole party. A device is named by the hash of its token. */
export const personSchema = z.object({
  kind: z.literal('person'),
  id: z.int(),
  name: z.string(),
  wins: z.int().check(z.minimum(0)),
  character: z.optional(z.string()),
  /** The device that they first joined on, which can always have their place back. */
  firstDevice: z.string(),
  /** The device that has their place now. */
  device: z.string(),
  /** The device that the present game was dealt to, and any new browser on it. No other is shown their cards. */
  dealtTo: z.optional(z.array(z.string())),
  /** The id of the first news that is of their time here. */
  since: z.optional(z.int()),
  /** The owner has given them hints, and freed them from the turn timer. */
  assisted: z.optional(z.boolean()),
})
export type Person = z.infer<typeof personSchema>

export const devicesOf = ({ firstDevice, device }: Person): string[] => [...new Set([firstDevice, device])]

/** Whether the device that has their place is one that their cards were dealt to. */
export const hasOwnCards = ({ device, dealtTo }: Person): boolean => dealtTo?.includes(device) ?? false

export const dealtIn = (person: Person): Person => ({ ...person, dealtTo: [person.device] })

/** The person in a new browser on the device that they were using. Whatever cards that had come along. */
export function inNewBrowser(person: Person, device: string): Person {
  const { dealtTo = [] } = person
  return { ...person, device, dealtTo: hasOwnCards(person) ? [...dealtTo, device] : dealtTo }
}

/** The same person, where a token that was lost has been replaced by its own host. */
export function withDeviceRenamed<Named extends Person>(
  person: Named,
  from: string | null,
  to: string,
): Named {
  const renamed = (device: string): string => (device === from ? to : device)
  const { firstDevice, device, dealtTo } = person
  return {
    ...person,
    firstDevice: renamed(firstDevice),
    device: renamed(device),
    dealtTo: dealtTo?.map(renamed),
  }
}
