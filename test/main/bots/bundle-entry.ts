export { advise, weigh } from '../../../src/main/bots/coach'
export { BOTS } from '../../../src/main/bots/levels'
export { playGame } from '../../../src/main/commands/arena-game'
