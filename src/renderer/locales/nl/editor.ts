export const editor = {
  editor: {
    name: 'Een naam voor deze regels',
    save: 'Opslaan',
    export: 'Exporteren',
    nameMissing: 'Geef deze regels eerst een naam.',
    nameUnfit: 'De naam moet één regel van hoogstens {limit} tekens zijn.',
    kept: '{name} is opgeslagen bij je varianten.',
    startFrom: 'Beginnen met',
    cards: 'De kaarten',
    cardsNote: 'Kies een kaart om die effecten te geven.',
    powersOf: 'Effecten van {rank_many}',
    plain: '{rank_A} heeft geen effect. Alleen de waarde telt.',
    impossible: '{card}, kan niet',
    notOn: '{rank_Many} mogen niet op',
    notLast: 'Niemand gaat uit met {rank_a}',
    notLastNote: 'Als laatste gespeeld komt hij terug met de stapel',
    inFull: 'De volledige regels',
    saved: 'Jouw varianten',
    import: 'Importeren',
    forget: '{name} verwijderen',
    notKept: 'De geïmporteerde regels zijn niet opgeslagen. Geef ze een andere naam en druk op ‘Opslaan’.',
    unused: 'Je eerdere wijzigingen staan er nog. Ze gelden nog niet.',
    discard: 'Wijzigingen wissen',
    summary: 'Samenvatting',
    seats: 'Tot {limit} spelers',
    use: 'Regels gebruiken',
  },
  conflict: {
    smallHand: 'Je stapelt vanuit je hand, dus die moet minstens zoveel kaarten hebben als er dicht liggen.',
    nothingToCutIn: 'Ertussen gooien is een kwartet volmaken, dus een kwartet moet verbranden.',
    twoChances: 'Er is één gokkaart: die wordt getrokken of omgedraaid. Zet een van de twee uit.',
    twoToFollow:
      'Resetten, doorzichtig zijn en lager spelen bepalen elk wat erop mag, dus een kaart kan er maar één van doen.',
    twoTurns:
      'Nog een keer, overslaan en aanwijzen bepalen elk wie er aan de beurt is, dus een kaart kan er maar één van doen.',
    notAlone:
      'Een kaart die de stapel verbrandt of weggeeft, gaat uit het spel en kan dus geen ander effect hebben.',
    jokerWithHeight:
      'Een joker heeft geen waarde, dus hij moet resetten, doorzichtig zijn, of de stapel verbranden of weggeven.',
    at: '{rank_Many}: {conflict}',
    noPlainRank: 'Minstens één waarde moet zonder effect blijven.',
    tooManyPeople:
      'Met deze regels zijn er kaarten voor {limit} spelers, en er zitten er {people} aan tafel.',
  },
  file: {
    unreadable: 'het is verplaatst, of mag niet worden gelezen.',
    noReader: 'de host was niet bereikbaar. Laad deze pagina opnieuw en probeer het nog eens.',
  },
  gallery: {
    title: 'Meer varianten',
    played: 'Zoals het gespeeld wordt',
    about: {
      shithead: 'De Britse variant: ruil met je open kaarten, en speel door tot er één over is.',
      backpacker:
        'De hostelvariant: doorzichtige drieën, lage zevens die geen 10 kan verbranden, en overslaan bij een 8.',
      palace: 'De Amerikaanse variant: na een 7 moet je lager, en wie het eerst uit is, wint.',
      vandtia: 'De Zweedse variant: stapel je open kaarten, en trek een gokkaart als niets past.',
      'norwegian-idiot': 'Gok op de bovenste kaart van de pot wanneer je wilt, en gooi bij wat je trekt.',
      'low-fives':
        'Een 5 mag altijd, en daarna moet je lager. Je mag gokken op de bovenste kaart van de pot.',
      'zweeds-pesten':
        'De Nederlandse variant: drieën verbranden, tienen zijn doorzichtig en breken geen kwartet.',
      danish: 'Een aas is een aanval: jij wijst aan wie erop moet spelen.',
      'jokers-gift': 'Met een joker geef je de hele stapel aan wie je maar wilt.',
    },
  },
}
