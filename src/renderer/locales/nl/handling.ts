export const handling = {
  pickUp: {
    title: 'Stapel pakken?',
    whichTitle: 'Welke kaart neem je?',
    never:
      'Je kunt nog spelen. Als je pakt, krijg je {n} kaart in je hand en is je beurt voorbij. | Je kunt nog spelen. Als je pakt, krijg je {n} kaarten in je hand en is je beurt voorbij.',
    optional:
      'Je kunt nog spelen. Als je pakt, krijg je {n} kaart in je hand. Wil je een open kaart meenemen, kies die dan. | Je kunt nog spelen. Als je pakt, krijg je {n} kaarten in je hand. Wil je een open kaart meenemen, kies die dan.',
    required:
      'Niets past, dus je pakt {n} kaart en daarbij één van je open kaarten. | Niets past, dus je pakt {n} kaarten en daarbij één van je open kaarten.',
    yes: 'Toch pakken',
    no: 'Doorspelen',
  },
  stranding: {
    title: 'Je mag niet uitgaan met {card_a}',
    body: 'Je laatste kaart blijft in je hand, en je beurt is voorbij. | Je laatste kaart blijft in je hand, en je pakt er {n} bij. | Je laatste kaart blijft in je hand, en je pakt er {n} bij.',
    bodyOfSet: 'Speel er één minder, anders blijven ze allemaal in je hand en pak je de stapel.',
    yes: 'Toch spelen',
    no: 'Terug',
  },
  rearranging: { unfinished: 'Maak het wisselen eerst af, of annuleer het' },
  howMany: {
    outOfRange: 'Kies van {least} tot en met {most}, of neem de kaarten terug met Esc',
  },
}
