import { watch } from 'vue'
import type { Channel, OpenChannel } from '@core/host/shared/channel'

/** The latest channel of this kind closes once `isNeeded` is false, and none can be opened until it is true again. */
export function whileNeeded(open: OpenChannel, isNeeded: () => boolean): OpenChannel {
  let latest: Channel | undefined
  watch(isNeeded, (now) => now || latest?.close())

  return (address) => {
    if (!isNeeded()) throw new Error('This channel is not needed now.')
    return (latest = open(address))
  }
}
