export const learning = {
  learn: {
    aim: 'Tavoitteena on päästä eroon kaikista korteista.',
    line: {
      arrange: 'Parhaat korttisi odottavat avokortteina. Paina Valmis.',
      lead: 'Ensin pelataan käsikortit. Lyö {cards_nom}.',
      higher: 'Yhtä suuri tai suurempi kortti käy. Lyö {cards_nom}.',
      set: 'Samanarvoiset kortit saa lyödä yhdessä. Lyö {cards_nom}.',
      refill: 'Niin kauan kuin pakkaa riittää, täydennät kätesi {handSize} korttiin. Lyö {cards_nom}.',
      hold: 'Paina korttia pitkään, niin näet, mitä se tekee. Lyö sitten {cards_nom}.',
      onward: 'Jatka samaan malliin. Lyö {cards_nom}.',
      faceUp: 'Kätesi on tyhjä, joten vuorossa ovat avokortit. Lyö {cards_nom}.',
      faceDown: 'Käännä nyt pimeä kortti. Jos se ei käy, nostat pinon.',
      flipAgain: 'Käännä seuraava ja toivo parasta.',
      lastCard: 'Tämä on viimeinen korttisi. Käännä se!',
    },
    mustBeat: 'Sinun täytyy lyödä vähintään {rank_nom}.',
    burnPile: 'Neljä samaa kaataa pinon. Lyö {cards_nom}.',
    burnFour: 'Neljä samaa kaatuu ja poistuu pelistä. Lyö {cards_nom}.',
    quickDraw: 'Jos saat pakasta saman arvon, voit heittää sen väliin ennen kuin muut ehtivät.',
    watch: 'Katso nyt, mitä {name} tekee.',
    tryIt: 'Kokeile!',
    lost: 'Ei tällä kertaa',
    ready: 'Osaat jo tarpeeksi oikeaan peliin. Siinä kaikki pimeät kortit eivät käy.',
    again: 'Vielä kerran',
    newRules: 'Pöydän säännöt muuttuivat, joten harjoitus alkaa alusta.',
  },
  held: {
    plain:
      '{rank_Ade} ei ole erityistä kykyä. Arvo ratkaisee: lyö yhtä suuri tai suurempi kuin pinon kortti.',
    faceDown: 'Kukaan ei tiedä tätä korttia. Se käännetään sokkona, kun käsi- ja avokortit ovat loppuneet.',
  },
}
