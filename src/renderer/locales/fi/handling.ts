export const handling = {
  pickUp: {
    title: 'Nostatko pinon?',
    whichTitle: 'Minkä kortin otat?',
    never: 'Voisit vielä lyödä. Jos nostat, saat käteesi {n} {n:one=kortin|korttia} ja vuorosi päättyy.',
    optional:
      'Voisit vielä lyödä. Jos nostat, saat käteesi {n} {n:one=kortin|korttia}. Valitse avokortti, jos haluat sen mukaan.',
    required: 'Mikään ei käy, joten nostat {n} {n:one=kortin|korttia} ja lisäksi yhden avokortin.',
    yes: 'Nosta silti',
    no: 'Jatka peliä',
  },
  stranding: {
    title: '{card_Ade} ei saa lopettaa',
    body: 'Viimeinen korttisi jää käteen, ja vuorosi päättyy. | Viimeinen korttisi jää käteen, ja nostat {n} kortin lisää. | Viimeinen korttisi jää käteen, ja nostat {n} korttia lisää.',
    bodyOfSet: 'Lyö yksi vähemmän, tai kaikki jäävät käteesi ja nostat pinon.',
    yes: 'Lyö silti',
    no: 'Takaisin',
  },
  rearranging: { unfinished: 'Tee vaihto ensin loppuun tai peruuta se' },
  howMany: {
    outOfRange: 'Valitse {least}–{most} tai palauta kortit painamalla Esc',
  },
}
