import { parentPort } from 'node:worker_threads'
import { answerTo, type BotTask } from '@core/host/bot-tasks'

parentPort?.on('message', (task: BotTask) => parentPort?.postMessage(answerTo(task)))
