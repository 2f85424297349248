import type { Bot } from './bot'
import { easy } from './easy'
import { expert } from './expert'
import { hard } from './hard'
import { master } from './master'
import { normal } from './normal'
import type { BotLevel } from './shared/levels'

export const BOTS: Readonly<Record<BotLevel, Bot>> = { easy, normal, hard, expert, master }
