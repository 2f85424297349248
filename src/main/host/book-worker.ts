// Does one thing to the book of regulars, on a thread of its own, and ends.
import { parentPort, workerData } from 'node:worker_threads'
import { BookFiles } from '@main/storage/regulars'
import type { BookAnswer, BookTask } from './regulars'

const { dataDir, method, args } = workerData as BookTask
const tell = (answer: BookAnswer): void => parentPort?.postMessage(answer)
const files = new BookFiles(dataDir, (notice) => tell({ notice }))

tell({ value: (files[method] as (...given: unknown[]) => unknown).apply(files, args) })
