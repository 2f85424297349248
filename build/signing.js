/** electron-builder reads these by itself. A workflow sets them to nothing where it has no such secret. */
const CREDENTIALS = /^(WIN_)?CSC_|^APPLE_/

/**
 * How to package with whatever credentials the environment holds.
 *
 * @param {NodeJS.ProcessEnv} env
 * @returns {{ unset: string[], args: string[] }} The variables to remove, and further arguments for electron-builder.
 */
export function signingIn(env) {
  return {
    unset: Object.keys(env).filter((name) => CREDENTIALS.test(name) && !env[name]),
    // With no signature at all, macOS calls the app damaged. With this empty one it offers Open Anyway.
    args: env.CSC_LINK ? [] : ['-c.mac.identity=-', '-c.mac.hardenedRuntime=false'],
  }
}
