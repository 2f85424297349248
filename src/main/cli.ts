#!/usr/bin/env node
import { Command } from 'commander'
import { version } from '../../package.json'
import { reportFailure } from './commands/terminal'
import { replayCommand } from './commands/replay'
import { serveCommand } from './commands/serve'

await new Command('tens-and-twos')
  .description('The party card game, from the command line.')
  .version(version)
  .addCommand(serveCommand())
  .addCommand(replayCommand())
  .parseAsync()
  .catch(reportFailure)
