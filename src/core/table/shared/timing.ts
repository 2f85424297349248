/** A connection that has been silent this long is given up. */
export const SILENCE_MS = 10_000

/** How long the table waits on someone who is disconnected before it carries on without them. */
export const PATIENCE_MS = 60_000

export const BOT_SPEEDS = ['relaxed', 'normal', 'fast', 'instant'] as const
export type BotSpeed = (typeof BOT_SPEEDS)[number]
