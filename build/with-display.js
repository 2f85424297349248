// Builds the app, then runs a command that opens windows: under Xvfb if there is no screen.
import { hasDisplay } from './display.js'
import { buildApp, run } from './run.js'

const xvfb = hasDisplay() ? [] : ['xvfb-run', '-a', '-s', '-screen 0 1920x1200x24']
const [command = '', ...args] = [...xvfb, ...process.argv.slice(2)]

buildApp()
run(command, args)
