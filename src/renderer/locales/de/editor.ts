export const editor = {
  editor: {
    name: 'Name für diese Regeln',
    save: 'Speichern',
    export: 'Exportieren',
    nameMissing: 'Gib diesen Regeln erst einen Namen.',
    nameUnfit: 'Der Name muss eine Zeile mit höchstens {limit} Zeichen sein.',
    kept: '{name} ist bei deinen Varianten gespeichert.',
    startFrom: 'Ausgehen von',
    cards: 'Die Karten',
    cardsNote: 'Wähle eine Karte, um ihr Effekte zu geben.',
    powersOf: 'Effekte der {rank_many}',
    plain: '{rank_Nom} hat keinen Effekt. Es zählt nur der Wert.',
    impossible: '{card}, nicht möglich',
    notOn: '{rank_Many} dürfen nicht auf',
    notLast: 'Kein Ausmachen mit {rank_dat}',
    notLastNote: 'Zuletzt gespielt, kommt die Karte mit dem Stapel zurück',
    inFull: 'Die vollständigen Regeln',
    saved: 'Deine Varianten',
    import: 'Importieren',
    forget: '{name} löschen',
    notKept:
      'Die importierten Regeln sind nicht gespeichert. Gib ihnen einen anderen Namen und drück auf „Speichern“.',
    unused: 'Deine früheren Änderungen sind noch da. Sie gelten noch nicht.',
    discard: 'Änderungen verwerfen',
    summary: 'Überblick',
    seats: 'Bis zu {limit} Spieler',
    use: 'Übernehmen',
  },
  conflict: {
    smallHand:
      'Gestapelt wird aus der Hand. Sie braucht also mindestens so viele Karten, wie verdeckt liegen.',
    nothingToCutIn: 'Dazwischenwerfen heißt, einen Vierling vollzumachen. Vierlinge müssen also verbrennen.',
    twoChances:
      'Es gibt nur eine Glückskarte: Sie wird gezogen oder aufgedeckt. Schalte eins von beiden aus.',
    twoToFollow:
      '„Setzt zurück“, „durchsichtig“ und „niedriger legen“ regeln alle, was folgen darf. Eine Karte kann nur eins davon.',
    twoTurns: 'Extrazug, Aussetzen und Bestimmen regeln alle, wer dran ist. Eine Karte kann nur eins davon.',
    notAlone:
      'Eine Karte, die den Stapel verbrennt oder verschenkt, geht aus dem Spiel und kann keinen weiteren Effekt haben.',
    jokerWithHeight:
      'Ein Joker hat keinen Wert. Er muss also zurücksetzen, durchsichtig sein oder den Stapel verbrennen oder verschenken.',
    at: '{rank_Many}: {conflict}',
    noPlainRank: 'Mindestens ein Wert muss ohne Effekt bleiben.',
    tooManyPeople:
      'Bei diesen Regeln reichen die Karten für {limit} Personen, am Tisch sitzen aber {people}.',
  },
  file: {
    unreadable: 'Die Datei wurde verschoben oder darf nicht gelesen werden.',
    noReader: 'Der Host war nicht erreichbar. Lade die Seite neu und versuch es noch mal.',
  },
  gallery: {
    title: 'Weitere Varianten',
    played: 'So wird es gespielt',
    about: {
      shithead:
        'Die britische Variante: Tausche mit deinen offenen Karten. Gespielt wird, bis nur noch eine Person übrig ist.',
      backpacker:
        'Die Hostel-Variante: Dreien sind durchsichtig, Achten lassen aussetzen, und auf eine 7 wird niedriger gelegt, nie eine 10.',
      palace:
        'Die amerikanische Variante: Nach einer 7 wird niedriger gelegt, und wer zuerst fertig ist, gewinnt.',
      vandtia:
        'Die schwedische Variante: Staple deine offenen Karten und zieh auf gut Glück, wenn nichts passt.',
      'norwegian-idiot':
        'Riskiere jederzeit die oberste Talonkarte und wirf nach, was du passend nachziehst.',
      'low-fives':
        'Eine 5 passt immer, danach wird niedriger gelegt. Du darfst die oberste Talonkarte riskieren.',
      'zweeds-pesten':
        'Die niederländische Variante: Dreien verbrennen, Zehnen sind durchsichtig und unterbrechen keinen Vierling.',
      danish: 'Ein Ass ist ein Angriff: Du bestimmst, wer darauf legen muss.',
      'jokers-gift': 'Mit einem Joker schenkst du den ganzen Stapel, wem du willst.',
    },
  },
}
