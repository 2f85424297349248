export const handling = {
  pickUp: {
    title: 'Trekke inn bunken?',
    whichTitle: 'Hvilket kort tar du?',
    never: 'Du kan fortsatt legge. Trekker du inn, får du {n} kort på hånden, og turen går videre.',
    optional:
      'Du kan fortsatt legge. Trekker du inn, får du {n} kort på hånden. Velg et åpent kort hvis du vil ta det med.',
    required: 'Ingenting passer, så du trekker inn {n} kort og i tillegg ett av de åpne.',
    yes: 'Trekk inn likevel',
    no: 'Spill videre',
  },
  stranding: {
    title: 'Du kan ikke gå ut på {card_a}',
    body: 'Det siste kortet blir på hånden, og turen går videre. | Det siste kortet blir på hånden, og du trekker inn {n} til. | Det siste kortet blir på hånden, og du trekker inn {n} til.',
    bodyOfSet: 'Legg ett mindre, ellers blir alle på hånden, og du trekker inn bunken.',
    yes: 'Legg likevel',
    no: 'Tilbake',
  },
  rearranging: { unfinished: 'Fullfør eller avbryt byttet først' },
  howMany: {
    outOfRange: 'Velg fra {least} til {most}, eller trykk på Esc for å ta kortene tilbake',
  },
}
