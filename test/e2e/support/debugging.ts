import { chromium } from '@playwright/test'

/** The window of an app that was started with `--remote-debugging-port`. `reach` maps its port to one of ours. */
export async function windowOf(app, reach = (port) => port) {
  const port = await new Promise((listening, failed) => {
    app.stderr.on('data', (text) => {
      const found = /DevTools listening on ws:\/\/127\.0\.0\.1:(\d+)/.exec(text)
      if (found) listening(Number(found[1]))
    })
    app.on('exit', (code) => failed(new Error(`Electron ended with code ${code}.`)))
  })
  const [context] = (await chromium.connectOverCDP(`http://127.0.0.1:${await reach(port)}`)).contexts()
  return context.pages()[0] ?? context.waitForEvent('page')
}
