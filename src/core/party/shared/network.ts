import * as z from 'zod/mini'

/** The limits of Wi-Fi itself. A name's is in bytes. */
export const WIFI_LIMITS = { name: 32, password: 64 }

export const wifiSchema = z.object({
  name: z.string().check(z.minLength(1), z.maxLength(WIFI_LIMITS.name)),
  /** Empty for an open network. */
  password: z.string().check(z.maxLength(WIFI_LIMITS.password)),
})
export type Wifi = z.infer<typeof wifiSchema>

/** What a phone's camera reads as an invitation to a network. */
export function wifiCode({ name, password }: Wifi): string {
  const escaped = (text: string): string => text.replace(/[\\;,":]/g, '\\$&')
  return password
    ? `WIFI:T:WPA;S:${escaped(name)};P:${escaped(password)};;`
    : `WIFI:T:nopass;S:${escaped(name)};;`
}

/** What a host has seen of the network that it is on now. Devices are told apart by their addresses. */
export const networkReportSchema = z.object({
  system: z.enum(['windows', 'mac', 'linux']),
  port: z.int(),
  hasNetwork: z.boolean(),
  /** Whether Windows classes the network as Public. Null on other systems, or if it would not say. */
  isPublic: z.nullable(z.boolean()),
  /** How many other devices have got through to the port. */
  reached: z.int(),
  /** How many of those have lately loaded the page, and have opened no channel since. */
  stuck: z.int(),
})
export type NetworkReport = z.infer<typeof networkReportSchema>
