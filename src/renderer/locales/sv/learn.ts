export const learning = {
  learn: {
    aim: 'Det gäller att bli av med alla sina kort.',
    line: {
      arrange: 'Dina bästa kort ligger öppna, till senare. Tryck på Klar.',
      lead: 'Du börjar med korten på handen. Lägg {cards_a}.',
      higher: 'Ett lika högt eller högre kort passar. Lägg {cards_a}.',
      set: 'Kort av samma valör får läggas ihop. Lägg {cards_a}.',
      refill: 'Så länge leken räcker fyller du på handen till {handSize} kort. Lägg {cards_a}.',
      hold: 'Tryck länge på ett kort för att se vad det gör. Lägg sedan {cards_a}.',
      onward: 'Fortsätt så. Lägg {cards_a}.',
      faceUp: 'Handen är slut, så nu är det dags för de öppna korten. Lägg {cards_a}.',
      faceDown: 'Lägg nu ett dolt kort i blindo. Passar det inte tar du upp högen.',
      flipAgain: 'Lägg ett till, och håll tummarna.',
      lastCard: 'Det här är ditt sista kort. Upp med det!',
    },
    mustBeat: 'Du måste lägga {rank_a} eller högre.',
    burnPile: 'Fyrtal vänder högen. Lägg {cards_a}.',
    burnFour: 'Ett fyrtal vänds bort och går ur spel. Lägg {cards_a}.',
    quickDraw: 'Drar du samma valör som du lade får du slänga in kortet innan någon hinner lägga.',
    watch: 'Se nu vad {name} gör.',
    tryIt: 'Prova!',
    lost: 'Inte den här gången',
    ready: 'Nu kan du tillräckligt för ett riktigt parti. Där passar inte alla dolda kort.',
    again: 'En gång till',
    newRules: 'Bordets regler har ändrats, så lektionen börjar om.',
  },
  held: {
    plain:
      '{rank_Many} har ingen särskild effekt. Valören avgör: lägg lika högt som högens kort eller högre.',
    faceDown: 'Ingen vet vad det här är för kort. Det läggs i blindo när handen och de öppna korten är slut.',
  },
}
