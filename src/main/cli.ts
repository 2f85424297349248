#!/usr/bin/env node
import { Command } from 'commander'
import { version } from '../../package.json'
import { arenaCommand } from './commands/arena'
import { hintCommand } from './commands/hint'
import { regularsCommand } from './commands/regulars'
import { replayCommand } from './commands/replay'
import { serveCommand } from './commands/serve'
import { reportFailure } from './commands/terminal'
import './zod-messages'

void new Command('tens-and-twos')
  .description('The party card game, from the command line.')
  .version(version)
  .addCommand(serveCommand(version))
  .addCommand(replayCommand())
  .addCommand(arenaCommand())
  .addCommand(hintCommand())
  .addCommand(regularsCommand())
  .parseAsync()
  .catch(reportFailure)
