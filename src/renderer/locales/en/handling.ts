export const handling = {
  pickUp: {
    title: 'Take the pile?',
    whichTitle: 'Take which card?',
    never:
      'You could still play. Picking up puts {n} card in your hand and ends your turn. | You could still play. Picking up puts {n} cards in your hand and ends your turn.',
    optional:
      'You could still play. Picking up puts {n} card in your hand. To take a face-up card along, choose it. | You could still play. Picking up puts {n} cards in your hand. To take a face-up card along, choose it.',
    required:
      'Nothing fits, so one face-up card joins the {n} card that you pick up. | Nothing fits, so one face-up card joins the {n} cards that you pick up.',
    yes: 'Pick up anyway',
    no: 'Keep playing',
  },
  stranding: {
    title: 'You can’t go out on {card_a}',
    body: 'Your last card stays in your hand, and your turn ends. | Your last card stays in your hand, and you pick up {n} more. | Your last card stays in your hand, and you pick up {n} more.',
    bodyOfSet: 'Play one fewer, or they all stay in your hand and you pick up the pile.',
    yes: 'Play anyway',
    no: 'Go back',
  },
  rearranging: { unfinished: 'Finish or cancel your rearrangement first' },
  howMany: {
    outOfRange: 'Choose from {least} to {most}, or press Esc to put the cards back',
  },
}
