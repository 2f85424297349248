export const backup = {
  backup: {
    title: 'Ersatz-Host',
    make: '{name} zum Ersatz-Host machen',
    suggestion:
      '{name} könnte als Ersatz-Host weitermachen, falls der Host ausfällt. Der Computer des Ersatz-Hosts kennt alle Karten.',
    ask: 'Fragen',
    notNow: 'Nicht jetzt',
    waiting: '{name} wurde als Ersatz-Host angefragt.',
    handOver: 'An {name} übergeben',
    dismiss: 'Kein Ersatz-Host',

    question: 'Willst du Ersatz-Host sein?',
    duty: 'Dieser Computer führt eine Kopie des Tisches und übernimmt, falls der Host ausfällt. Du siehst nur deine eigenen Karten.',
    ownTable: 'Wenn dieser Computer übernimmt, wird dein eigener gespeicherter Tisch beiseitegelegt.',
    accept: 'Annehmen',
    decline: 'Ablehnen',
    noCopy:
      'Dieser Computer bekommt keine Kopie des Tisches und ist daher noch nicht Ersatz-Host. Er versucht es weiter. Vielleicht ist eine Firewall im Weg.',
    unreadable:
      'Dieser Computer kann die Kopie des Tisches nicht lesen. Vielleicht hat der Host ein neueres Tens & Twos.',

    is: '{name} ist Ersatz-Host.',
    isBehind: 'Die Kopie bei {name} hinkt hinterher.',
    isNot: '{name} wird nicht Ersatz-Host.',
    handing: 'Der Tisch zieht zu {name} um …',

    hostLost:
      'Du bist Ersatz-Host. Übernimm, wenn der Host weg ist, aber nicht, wenn du selbst kein Netz mehr hast.',
    mayLack: 'In deiner Kopie fehlen vielleicht die letzten Züge.',
    takeOver: 'Übernehmen',
    ownSetAside: 'Dein eigener gespeicherter Tisch liegt jetzt unter {path}',

    moved: {
      title: 'Dein Tisch hat einen neuen Host',
      body: '{name} läuft auf einem anderen Computer weiter.',
      setAside: 'Der Spielstand von hier liegt jetzt unter {path}',
      join: 'Mitspielen',
    },
  },
}
