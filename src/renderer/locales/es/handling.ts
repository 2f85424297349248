export const handling = {
  pickUp: {
    title: '¿Recoger el montón?',
    whichTitle: '¿Qué carta te llevas?',
    never: 'Aún puedes jugar. Si recoges, te llevas {n} {n:one=carta|cartas} y termina tu turno.',
    optional:
      'Aún puedes jugar. Si recoges, te llevas {n} {n:one=carta|cartas}. Para llevarte también una carta boca arriba, elígela.',
    required: 'Nada sirve, así que recoges {n} {n:one=carta|cartas} y una de tus cartas boca arriba.',
    yes: 'Recoger',
    no: 'Seguir jugando',
  },
  stranding: {
    title: 'No puedes terminar con {card_a}',
    body: 'Tu última carta se queda en tu mano, y termina tu turno. | Tu última carta se queda en tu mano, y recoges {n} más. | Tu última carta se queda en tu mano, y recoges {n} más.',
    bodyOfSet: 'Juega una menos, o se quedarán todas en tu mano y recogerás el montón.',
    yes: 'Jugar igualmente',
    no: 'Volver',
  },
  rearranging: { unfinished: 'Primero termina o cancela el cambio de cartas' },
  howMany: { outOfRange: 'Elige de {least} a {most}, o pulsa Esc para devolver las cartas' },
}
