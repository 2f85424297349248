// A classic worker, since older browsers have no other kind. It shares nothing with the page, polyfills included.
import '@renderer/start/older/built-ins'
import { answerTo, type BotTask } from '@core/host/bot-tasks'

self.addEventListener('message', ({ data }: MessageEvent<BotTask>) => self.postMessage(answerTo(data)))
