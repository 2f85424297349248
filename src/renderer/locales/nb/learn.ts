export const learning = {
  learn: {
    aim: 'Målet er å bli kvitt alle kortene dine.',
    line: {
      arrange: 'De beste kortene ligger åpne, til senere. Trykk på Klar.',
      lead: 'Du begynner med kortene på hånden. Legg {cards_a}.',
      higher: 'Et like høyt eller høyere kort passer. Legg {cards_a}.',
      set: 'Kort med samme verdi kan legges samtidig. Legg {cards_a}.',
      refill: 'Så lenge stokken varer, fyller du opp hånden til {handSize} kort. Legg {cards_a}.',
      hold: 'Trykk lenge på et kort for å se hva det gjør. Legg så {cards_a}.',
      onward: 'Fortsett slik. Legg {cards_a}.',
      faceUp: 'Hånden er tom, så nå står de åpne kortene for tur. Legg {cards_a}.',
      faceDown: 'Snu nå et skjult kort, i blinde. Passer det ikke, trekker du inn bunken.',
      flipAgain: 'Snu ett til, og kryss fingrene.',
      lastCard: 'Dette er det siste kortet ditt. Snu det!',
    },
    mustBeat: 'Du må legge {rank_a} eller høyere.',
    burnPile: 'Fire like slår ut bunken. Legg {cards_a}.',
    burnFour: 'Fire like slås ut av spillet. Legg {cards_a}.',
    quickDraw: 'Trekker du samme verdi som du la, kan du slenge kortet på før noen rekker å legge.',
    watch: 'Se nå hva {name} gjør.',
    tryIt: 'Prøv!',
    lost: 'Ikke denne gangen',
    ready: 'Nå kan du nok til å spille på ordentlig. Da passer ikke alt du snur.',
    again: 'En gang til',
    newRules: 'Reglene ved bordet er endret, så leksjonen begynner på nytt.',
  },
  held: {
    plain:
      '{rank_Many} har ingen spesiell effekt. Verdien avgjør: legg like høyt som kortet i bunken eller høyere.',
    faceDown: 'Ingen vet hva dette kortet er. Det snus i blinde når hånden og de åpne kortene er brukt opp.',
  },
}
