import type { Character } from '@core/party/shared/characters'

export const characters = {
  character: {
    fool: 'Idiot',
    wearsHat: 'Wears the fool’s hat: {title}',
    label: 'Your character',
    choose: 'Choose a character',
    change: 'Change your character',
    done: 'Done',
    initial: 'Initial',
    names: {
      otter: 'Otter',
      magpie: 'Magpie',
      badger: 'Badger',
      heron: 'Heron',
      lynx: 'Lynx',
      puffin: 'Puffin',
      marten: 'Marten',
      wren: 'Wren',
      stoat: 'Stoat',
      ibex: 'Ibex',
      fox: 'Fox',
      hare: 'Hare',
    } satisfies Record<Character, string>,
  },
  seating: {
    order: 'Order seats',
    done: 'Done',
    how: 'Play goes down the list. Match it to the room.',
    shuffle: 'Shuffle',
    shuffled: 'The seats have been shuffled.',
    up: 'Move {name} up',
    down: 'Move {name} down',
    moved: '{name} is in seat {seat} of {count}.',
    showRoom: 'Show the room',
    showControls: 'Show the controls',
  },
}
