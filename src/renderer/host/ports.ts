// The host's ports in a page that hosts for itself.
import { toBase64url } from '@exodus/bytes/base64.js'
import { randomBytes } from '@noble/hashes/utils.js'
import { systemClock } from '@core/base/clock'
import type { Random } from '@core/base/random'
import { WorkerThinker } from '@core/host/thinker'
import type { SecretSource } from '@core/party/secrets'
import { randomCode } from '@core/party/shared/entry'
import { newKeyPair } from '@renderer/session/channels'
import BotsWorker from './bots.worker?worker'

/** Nobody else sits at a page's table, so its luck need not be hard to predict. */
export const pageRandom: Random = (bound) => Math.floor(Math.random() * bound)

export const pageSecrets: SecretSource = {
  newToken: () => toBase64url(randomBytes(24)),
  newCode: () => randomCode(pageRandom),
  newKey() {
    const secret = randomBytes(32)
    return { publicKey: toBase64url(newKeyPair(secret).publicKey), secretKey: toBase64url(secret) }
  },
}

export function pageThinker(): WorkerThinker {
  return new WorkerThinker({
    clock: systemClock,
    random: pageRandom,
    hasNoTimeLimit: true,
    startWorker(onAnswer, onFailure) {
      const worker = new BotsWorker()
      worker.addEventListener('message', ({ data }) => onAnswer(data))
      worker.addEventListener('error', ({ message }) => onFailure(new Error(message)))
      return worker
    },
  })
}
