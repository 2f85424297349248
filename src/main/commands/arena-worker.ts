import { parentPort, workerData } from 'node:worker_threads'
import { type Contest, playGame } from './arena-game'

parentPort?.on('message', (index: number) => parentPort?.postMessage(playGame(workerData as Contest, index)))
