import { parentPort, receiveMessageOnPort, workerData } from 'node:worker_threads'
import { must } from '@core/base/result'
import type { Move } from '@core/engine/shared/moves'
import { type Contest, playGame, type Question } from './arena-game'

export interface ArenaWork {
  contest: Contest
  /** The main thread sets this to 1 once it has posted the answer to a question. */
  answered: Int32Array
}

const { contest, answered } = workerData as ArenaWork
const port = must(parentPort)

/** The main thread runs the programs, so that it can end them whatever becomes of this one. */
function ask(question: Question): Move | null {
  Atomics.store(answered, 0, 0)
  port.postMessage(question)
  // The call to wake up for the last answer can come late.
  while (Atomics.load(answered, 0) === 0) Atomics.wait(answered, 0, 0)
  return must(receiveMessageOnPort(port)).message as Move | null
}

port.on('message', (index: number) => port.postMessage(playGame(contest, index, ask)))
