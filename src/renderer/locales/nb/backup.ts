export const backup = {
  backup: {
    title: 'Reservevert',
    make: 'Gjør {name} til reserve',
    suggestion:
      '{name} kan være reserve og ta over hvis verten forsvinner. Alle kortene ligger på maskinen til reserven.',
    ask: 'Spør',
    notNow: 'Ikke nå',
    waiting: '{name} er spurt om å være reserve.',
    handOver: 'Overlat til {name}',
    dismiss: 'Ingen reserve',

    question: 'Vil du være reservevert?',
    duty: 'Denne maskinen har en kopi av bordet og tar over hvis verten forsvinner. Du ser bare dine egne kort.',
    ownTable: 'Hvis denne maskinen tar over, blir ditt eget lagrede bord lagt til side.',
    accept: 'Ja',
    decline: 'Nei takk',
    noCopy:
      'Denne maskinen får ikke hentet en kopi av bordet, så den er ikke reserve ennå. Den prøver videre. En brannmur kan stå i veien.',
    unreadable:
      'Denne maskinen kan ikke lese kopien av bordet. Verten har kanskje en nyere versjon av Tens & Twos.',

    is: '{name} er reservevert.',
    isBehind: 'Reserven, {name}, henger etter.',
    isNot: '{name} blir ikke reservevert.',
    handing: 'Bordet flyttes til {name}…',

    hostLost:
      'Du er reservevert. Ta over hvis verten er borte, men ikke hvis det er du som har mistet nettet.',
    mayLack: 'Kopien din kan mangle de siste trekkene.',
    takeOver: 'Ta over',
    ownSetAside: 'Ditt eget lagrede bord er lagt til side som {path}',

    moved: {
      title: 'Bordet ditt har fått ny vert',
      body: 'Bordet «{name}» fortsetter på en annen maskin.',
      setAside: 'Det som var lagret her, er lagt til side som {path}',
      join: 'Bli med',
    },
  },
}
