import { test } from '@playwright/test'
import { execFileSync } from 'node:child_process'
import { pathToFileURL } from 'node:url'
import { bundle } from '../support/bundle'

test('the simulator beside the engine', async () => {
  // Bundled as the product is: the test runner's own module wrappers would slow the hot loops.
  const program = pathToFileURL(await bundle('test/bench/simulator.ts', 'out/test'))
  const script = `import('${program}').then((bench) => console.log(JSON.stringify(bench.measureSimulator())))`
  const { engine, ...simulators } = JSON.parse(
    execFileSync(process.execPath, ['-e', script], { encoding: 'utf8' }),
  )
  const millions = (speed) => `${(speed / 1e6).toFixed(2)} million moves a second`
  console.log(`engine: ${millions(engine)}`)
  for (const [name, speed] of Object.entries(simulators))
    console.log(`${name}: ${millions(speed)}, ${(speed / engine).toFixed(1)}× the engine`)
})
