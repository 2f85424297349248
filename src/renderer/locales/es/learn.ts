export const learning = {
  learn: {
    aim: 'El objetivo es quedarte sin cartas.',
    line: {
      arrange: 'Las mejores quedan boca arriba, para después. Pulsa Listo.',
      lead: 'Primero va la mano. Juega {cards_a}.',
      higher: 'Sirve una carta igual o mayor. Juega {cards_a}.',
      set: 'Las cartas del mismo valor pueden ir juntas. Juega {cards_a}.',
      refill: 'Mientras quede mazo, robas hasta tener {handSize} cartas. Juega {cards_a}.',
      hold: 'Mantén pulsada una carta para ver qué hace. Luego juega {cards_a}.',
      onward: 'Sigue así. Juega {cards_a}.',
      faceUp: 'Tu mano está vacía: tocan las cartas boca arriba. Juega {cards_a}.',
      faceDown: 'Ahora destapa a ciegas una carta boca abajo. Si no sirve, recoges el montón.',
      flipAgain: 'Destapa otra y cruza los dedos.',
      lastCard: 'Es tu última carta. ¡Destápala!',
    },
    mustBeat: 'Tienes que igualar o superar {rank_a}.',
    burnPile: 'Un póker, cuatro iguales, quema el montón. Juega {cards_a}.',
    burnFour: 'Un póker, cuatro iguales, se quema y sale del juego. Juega {cards_a}.',
    quickDraw: 'Si robas el valor que has jugado, puedes colarlo antes de que nadie juegue.',
    watch: 'Ahora mira qué hace {name}.',
    tryIt: '¡Pruébalo!',
    lost: 'Esta vez no',
    ready: 'Ya sabes lo bastante para una partida de verdad. Allí no servirá todo lo que destapes.',
    again: 'Otra vez',
    newRules: 'Las reglas de la mesa han cambiado, así que la lección empieza de nuevo.',
  },
  held: {
    plain:
      '{rank_The} no tienen ningún poder. Solo cuenta su valor: hay que igualar o superar la carta del montón.',
    faceDown:
      'Nadie conoce esta carta. Se destapa a ciegas, cuando se acaban la mano y las cartas boca arriba.',
  },
}
