export const editor = {
  editor: {
    name: 'Sääntöjen nimi',
    save: 'Tallenna',
    export: 'Vie',
    nameMissing: 'Anna säännöille ensin nimi.',
    nameUnfit: 'Nimen täytyy olla yksi rivi, jolla on enintään {limit} merkkiä.',
    kept: '{name} on tallennettu omiin muunnelmiisi.',
    startFrom: 'Pohjana',
    cards: 'Kortit',
    cardsNote: 'Valitse kortti ja anna sille kykyjä.',
    powersOf: '{rank_Gen} kyvyt',
    plain: '{rank_Ade} ei ole kykyä. Vain sen arvo ratkaisee.',
    impossible: '{card}, mahdoton',
    notOn: '{rank_Part} ei saa lyödä näiden päälle',
    notLast: '{rank_Ade} ei saa lopettaa',
    notLastNote: 'Viimeisenä lyöty kortti palaa käteen pinon mukana',
    inFull: 'Säännöt kokonaan',
    saved: 'Omat muunnelmat',
    import: 'Tuo',
    forget: 'Poista {name}',
    notKept: 'Tuotuja sääntöjä ei ole tallennettu. Anna niille toinen nimi ja paina Tallenna.',
    unused: 'Aiemmat muutoksesi ovat tässä. Ne eivät ole vielä käytössä.',
    discard: 'Hylkää muutokset',
    summary: 'Yhteenveto',
    seats: 'Enintään {limit} pelaajaa',
    use: 'Ota käyttöön',
  },
  conflict: {
    smallHand: 'Avokortit ladotaan kädestä, joten käsikortteja tarvitaan vähintään yhtä monta kuin pimeitä.',
    nothingToCutIn: 'Välikaadossa täydennetään neljä samaa, joten neljän saman täytyy kaataa.',
    twoChances: 'Pakasta kokeillaan yksi kortti, joko piilossa tai avoimesti. Ota toinen pois käytöstä.',
    twoToFollow:
      'Nollaus, läpinäkyvyys ja pienemmän vaatiminen määräävät kukin, mitä päälle saa lyödä, joten kortilla voi olla niistä vain yksi.',
    twoTurns:
      'Uusi vuoro, ohitus ja pelaajan valinta määräävät kukin, kuka on seuraava, joten kortilla voi olla niistä vain yksi.',
    notAlone:
      'Kortti, joka kaataa tai lahjoittaa pinon, poistuu pelistä, joten sillä ei voi olla muita kykyjä.',
    jokerWithHeight:
      'Jokerilla ei ole ylitettävää arvoa, joten sen täytyy nollata, olla läpinäkyvä, kaataa tai lahjoittaa pino.',
    at: '{rank_Many}: {conflict}',
    noPlainRank: 'Vähintään yhden arvon täytyy olla ilman kykyä.',
    tooManyPeople: 'Näillä säännöillä kortit riittävät {limit} pelaajalle, ja pöydässä istuu {people}.',
  },
  file: {
    unreadable: 'se on siirretty, tai sitä ei saa lukea.',
    noReader: 'isäntään ei saatu yhteyttä. Päivitä sivu ja yritä uudelleen.',
  },
  gallery: {
    title: 'Lisää muunnelmia',
    played: 'Näin muualla pelataan',
    about: {
      shithead:
        'Brittien peli: vaihda kortteja jaettujen avokorttien kanssa, ja peli jatkuu, kunnes yksi on jäljellä.',
      backpacker:
        'Hostellien peli: kolmoset ovat läpinäkyviä, seiskat vaativat pienemmän eivätkä kaadu kympillä, ja kasit ohittavat.',
      palace: 'Amerikkalaisten peli: seiskat vaativat pienemmän, ja ensimmäisenä pois päässyt voittaa.',
      vandtia: 'Ruotsalaisten peli: lado avokortteja päällekkäin ja kokeile pakasta, kun mikään ei käy.',
      'norwegian-idiot': 'Kokeile pakasta milloin haluat, ja lyö pakasta saamasi sama arvo heti perään.',
      'low-fives': 'Vitonen käy kaiken päälle ja vaatii pienemmän. Pakasta saa kokeilla.',
      'zweeds-pesten':
        'Hollantilaisten peli: kolmoset kaatavat, ja kympit ovat läpinäkyviä eivätkä katkaise neljää samaa.',
      danish: 'Ässä on hyökkäys: valitset, kenen täytyy vastata siihen.',
      'jokers-gift': 'Jokeri lahjoittaa koko pinon valitsemallesi vastustajalle.',
    },
  },
}
