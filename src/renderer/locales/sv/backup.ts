export const backup = {
  backup: {
    title: 'Reservvärd',
    make: 'Gör {name} till reserv',
    suggestion:
      '{name} kan vara reserv och ta över om värden försvinner. Alla kort finns på reservens dator.',
    ask: 'Fråga',
    notNow: 'Inte nu',
    waiting: '{name} har fått frågan om att vara reserv.',
    handOver: 'Lämna över till {name}',
    dismiss: 'Ingen reserv',

    question: 'Vill du vara reservvärd?',
    duty: 'Den här datorn sparar en kopia av bordet och tar över om värden försvinner. Du ser bara dina egna kort.',
    ownTable: 'Om den här datorn tar över läggs ditt eget sparade bord undan.',
    accept: 'Ja',
    decline: 'Nej tack',
    noCopy:
      'Den här datorn får ingen kopia av bordet, så den är inte reserv än. Den fortsätter att försöka. En brandvägg kan vara i vägen.',
    unreadable:
      'Den här datorn kan inte läsa kopian av bordet. Värden kan ha en nyare version av Tens & Twos.',

    is: '{name} är reservvärd.',
    isBehind: 'Reserven, {name}, ligger efter.',
    isNot: '{name} blir inte reservvärd.',
    handing: 'Bordet flyttas till {name}…',

    hostLost: 'Du är reservvärd. Ta över om värden är borta, men inte om det är du som har tappat nätverket.',
    mayLack: 'De senaste dragen kan saknas i din kopia.',
    takeOver: 'Ta över',
    ownSetAside: 'Ditt eget sparade bord har lagts undan som {path}',

    moved: {
      title: 'Ditt bord har en ny värd',
      body: 'Bordet ”{name}” fortsätter på en annan dator.',
      setAside: 'Det som var sparat här har lagts undan som {path}',
      join: 'Gå med',
    },
  },
}
