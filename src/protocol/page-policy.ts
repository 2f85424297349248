import { TERM_PATH } from './mirroring'

/** The content security policy of the game's page: its own files, channels to `tables`, and asking where its table has gone. */
export function pagePolicy(tables: string): string {
  return [
    "default-src 'self'",
    // Master's networks run on WebAssembly.
    "script-src 'self' 'wasm-unsafe-eval'",
    `connect-src 'self' ${tables} http://*:*${TERM_PATH}`,
    "object-src 'none'",
    "base-uri 'none'",
    "form-action 'none'",
    "frame-ancestors 'none'",
  ].join('; ')
}
