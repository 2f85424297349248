export { advise, weigh } from '@core/review/coach'
export { BOTS } from '@core/bots/levels'
export { playGame } from '@main/commands/arena-game'
export { flatMonteCarlo } from '../../../tools/trial/flat-monte-carlo'
