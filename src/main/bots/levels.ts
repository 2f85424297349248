import type { BotLevel } from '@shared/table'
import type { Bot } from './bot'
import { easy } from './easy'
import { normal } from './normal'

export const BOTS: Readonly<Record<BotLevel, Bot>> = { easy, normal }
