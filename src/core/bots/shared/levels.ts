export const BOT_LEVELS = ['easy', 'normal', 'hard', 'expert', 'master'] as const
export type BotLevel = (typeof BOT_LEVELS)[number]
