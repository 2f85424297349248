export const editor = {
  editor: {
    name: 'Navn på reglene',
    save: 'Lagre',
    export: 'Eksporter',
    nameMissing: 'Gi reglene et navn først.',
    nameUnfit: 'Navnet må være én linje på høyst {limit} tegn.',
    kept: '{name} er lagret blant variantene dine.',
    startFrom: 'Begynn med',
    cards: 'Kortene',
    cardsNote: 'Velg et kort for å gi det effekter.',
    powersOf: 'Effekter for {rank_many}',
    plain: '{rank_A} har ingen effekt. Bare verdien teller.',
    impossible: '{card}, går ikke',
    notOn: '{rank_Many} kan ikke legges på',
    notLast: 'Ingen kan gå ut på {rank_a}',
    notLastNote: 'Legges kortet sist, kommer det tilbake med bunken',
    inFull: 'Reglene i sin helhet',
    saved: 'Dine varianter',
    import: 'Importer',
    forget: 'Slett {name}',
    notKept: 'De importerte reglene er ikke lagret. Gi dem et annet navn og trykk på Lagre.',
    unused: 'De tidligere endringene dine ligger her. De er ikke i bruk ennå.',
    discard: 'Forkast endringer',
    summary: 'Sammendrag',
    seats: 'Opptil {limit} spillere',
    use: 'Bruk reglene',
  },
  conflict: {
    smallHand: 'Stablene legges fra hånden, så den må ha minst like mange kort som det er skjulte.',
    nothingToCutIn: 'Å hoppe inn er å fullføre fire like, så fire like må slå ut.',
    twoChances: 'Det er ett sjansekort, og det trekkes enten skjult eller åpent. Slå av det ene.',
    twoToFollow:
      'Å nullstille, være gjennomsiktig og kreve lavere avgjør alle hva som kan legges oppå, så et kort kan bare gjøre én av tingene.',
    twoTurns:
      'Å gi ny tur, hoppe over og velge spiller avgjør alle hvem som er neste, så et kort kan bare gjøre én av tingene.',
    notAlone:
      'Et kort som slår ut eller gir bort bunken, går ut av spillet, så det kan ikke ha andre effekter.',
    jokerWithHeight:
      'En joker har ingen verdi å gå over, så den må nullstille, være gjennomsiktig, slå ut eller gi bort bunken.',
    at: '{rank_Many}: {conflict}',
    noPlainRank: 'Minst én verdi må være uten effekt.',
    tooManyPeople: 'Med disse reglene er det kort til {limit} spillere, og {people} sitter ved bordet.',
  },
  file: {
    unreadable: 'den er flyttet eller kan ikke leses.',
    noReader: 'fikk ikke kontakt med verten. Last inn siden på nytt og prøv igjen.',
  },
  gallery: {
    title: 'Flere varianter',
    played: 'Slik folk spiller',
    about: {
      shithead: 'Den britiske varianten: bytt med de åpne kortene du fikk, og spill til én sitter igjen.',
      backpacker:
        'Hostellvarianten: gjennomsiktige treere, lave sjuere som ingen tier slår ut, og åttere som hopper over.',
      palace: 'Den amerikanske varianten: sjuere krever lavere, og den som går ut først, vinner.',
      vandtia: 'Den svenske varianten: stable de åpne kortene, og ta sjansen når du står fast.',
      'norwegian-idiot': 'Ta sjansen fra stokken når du vil, og sleng på like kort du trekker.',
      'low-fives': 'En femmer går på alt og krever lavere. Du kan ta sjansen fra stokken.',
      'zweeds-pesten':
        'Den nederlandske varianten: treere slår ut, tiere er gjennomsiktige og bryter ikke fire like.',
      danish: 'Et ess er et angrep: du velger hvem som må svare på det.',
      'jokers-gift': 'En joker gir hele bunken til motspilleren du velger.',
    },
  },
}
