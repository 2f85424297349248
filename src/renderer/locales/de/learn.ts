export const learning = {
  learn: {
    aim: 'Ziel ist es, alle Karten loszuwerden.',
    line: {
      arrange: 'Deine besten liegen offen, für später. Drück auf „Bereit“.',
      lead: 'Zuerst kommt deine Hand. Leg {cards_acc}.',
      higher: 'Eine gleich hohe oder höhere Karte passt. Leg {cards_acc}.',
      set: 'Gleiche Werte darfst du zusammen legen. Leg {cards_acc}.',
      refill: 'Solange der Talon reicht, ziehst du auf {handSize} Karten nach. Leg {cards_acc}.',
      hold: 'Halte eine Karte gedrückt, um zu sehen, was sie kann. Leg dann {cards_acc}.',
      onward: 'Weiter so. Leg {cards_acc}.',
      faceUp: 'Deine Hand ist leer, jetzt kommen die offenen Karten. Leg {cards_acc}.',
      faceDown: 'Deck jetzt blind eine verdeckte Karte auf. Passt sie nicht, nimmst du den Stapel.',
      flipAgain: 'Deck noch eine auf, und Daumen drücken.',
      lastCard: 'Das ist deine letzte Karte. Deck sie auf!',
    },
    mustBeat: 'Du brauchst mindestens {rank_acc}.',
    burnPile: 'Ein Vierling verbrennt den Stapel. Leg {cards_acc}.',
    burnFour: 'Ein Vierling verbrennt und geht aus dem Spiel. Leg {cards_acc}.',
    quickDraw: 'Ziehst du den gelegten Wert, darfst du ihn nachwerfen, bevor jemand spielt.',
    watch: 'Schau jetzt, was {name} macht.',
    tryIt: 'Probier’s aus!',
    lost: 'Diesmal nicht',
    ready: 'Du weißt genug für ein echtes Spiel. Dort passt nicht jede verdeckte Karte.',
    again: 'Noch einmal',
    newRules: 'Die Regeln am Tisch wurden geändert, deshalb beginnt die Übung von vorn.',
  },
  held: {
    plain:
      '{rank_Many} haben keinen Effekt. Es zählt ihr Wert: gleich hoch oder höher als die Karte auf dem Stapel.',
    faceDown: 'Diese Karte kennt niemand. Sie wird blind aufgedeckt, wenn Hand und offene Karten weg sind.',
  },
}
