export const learning = {
  learn: {
    aim: 'Het doel is al je kaarten kwijt te raken.',
    line: {
      arrange: 'Je beste liggen open, voor later. Druk op ‘Klaar’.',
      lead: 'Eerst speel je uit je hand. Speel {cards_a}.',
      higher: 'Een even hoge of hogere kaart past. Speel {cards_a}.',
      set: 'Kaarten van dezelfde waarde mogen samen. Speel {cards_a}.',
      refill: 'Zolang de pot niet op is, vul je aan tot {handSize} kaarten. Speel {cards_a}.',
      hold: 'Houd een kaart ingedrukt om te zien wat die doet. Speel dan {cards_a}.',
      onward: 'Ga zo door. Speel {cards_a}.',
      faceUp: 'Je hand is leeg, dus nu komen je open kaarten. Speel {cards_a}.',
      faceDown: 'Draai nu blind een dichte kaart om. Past die niet, dan pak je de stapel.',
      flipAgain: 'Draai er nog een om, en duimen maar.',
      lastCard: 'Dit is je laatste kaart. Draai hem om!',
    },
    mustBeat: 'Je moet minstens {rank_a} spelen.',
    burnPile: 'Een kwartet verbrandt de stapel. Speel {cards_a}.',
    burnFour: 'Een kwartet verbrandt en gaat uit het spel. Speel {cards_a}.',
    quickDraw: 'Trek je de waarde die je speelde, dan mag je die bijgooien voordat iemand speelt.',
    watch: 'Kijk nu wat {name} doet.',
    tryIt: 'Probeer maar!',
    lost: 'Deze keer niet',
    ready: 'Je weet genoeg voor een echt potje. Daarin past niet elke dichte kaart.',
    again: 'Nog een keer',
    newRules: 'De regels van de tafel zijn veranderd, dus de les begint opnieuw.',
  },
  held: {
    plain:
      '{rank_Many} hebben geen effect. Alleen de waarde telt: even hoog als de kaart op de stapel, of hoger.',
    faceDown: 'Niemand kent deze kaart. Hij wordt blind omgedraaid als de hand en de open kaarten op zijn.',
  },
}
