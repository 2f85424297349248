import type { Reaction } from '@core/party/shared/characters'

export const evening = {
  evening: {
    button: 'Evening: {progress}',
    progress: {
      endless: 'endless | {n} game so far | {n} games so far',
      games: '{played} of {games} games played',
      points: 'first to {points} points',
      over: 'over',
    },
  },
  react: {
    title: 'React',
    label: 'Reactions',
    shown: 'Show reactions',
    watcher: 'A watcher',
    spoken: '{name}: {reaction}',
    words: {
      happy: 'Happy',
      laughing: 'Laughing',
      smug: 'Smug',
      shocked: 'Shocked',
      sad: 'Sad',
      angry: 'Angry',
      wellPlayed: 'Well played',
      ouch: 'Ouch!',
      sorry: 'Sorry!',
      thanks: 'Thanks a lot',
      hurryUp: 'Any time now',
      oneMore: 'One more!',
    } satisfies Record<Reaction, string>,
  },
  pause: {
    title: 'Pause',
    byYou: 'You have paused the game.',
    byThem: '{name} has paused the game.',
    byHost: 'The host has paused the game.',
    resume: 'Carry on',
  },
}
