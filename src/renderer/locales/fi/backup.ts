export const backup = {
  backup: {
    title: 'Varaisäntä',
    make: 'Valitse {name} varaisännäksi',
    suggestion:
      '{name} voisi olla varaisäntä ja jatkaa, jos isäntä lähtee. Varaisännän koneella on tieto kaikista korteista.',
    ask: 'Kysy häneltä',
    notNow: 'Ei nyt',
    waiting: '{name} on saanut pyynnön ryhtyä varaisännäksi.',
    handOver: 'Vaihda isännäksi {name}',
    dismiss: 'Ei varaisäntää',

    question: 'Ryhdytkö varaisännäksi?',
    duty: 'Tämä kone pitää pöydästä kopiota ja isännöi sitä, jos isäntä lähtee. Näet vain omat korttisi.',
    ownTable: 'Jos tämä kone ryhtyy isännäksi, oma tallennettu pöytäsi siirretään syrjään.',
    accept: 'Hyväksy',
    decline: 'Kieltäydy',
    noCopy:
      'Tämä kone ei saa pöydän kopiota, joten se ei ole vielä varaisäntä. Se yrittää yhä. Palomuuri voi olla esteenä.',
    unreadable: 'Tämä kone ei pysty lukemaan pöydän kopiota. Isännällä voi olla uudempi Tens & Twos.',

    is: '{name} on varaisäntä.',
    isBehind: 'Varaisäntä {name} on jäljessä.',
    isNot: '{name} ei ryhdy varaisännäksi.',
    handing: 'Pöytä siirtyy, ja isännäksi tulee {name}…',

    hostLost:
      'Olet varaisäntä. Ryhdy isännäksi, jos isäntä on poissa, mutta älä, jos oma verkkoyhteytesi on katkennut.',
    mayLack: 'Kopiostasi voi puuttua viimeisimpiä siirtoja.',
    takeOver: 'Ryhdy isännäksi',
    ownSetAside: 'Oma tallennettu pöytäsi on siirretty syrjään nimellä {path}',

    moved: {
      title: 'Pöydälläsi on uusi isäntä',
      body: '{name} jatkuu toisella koneella.',
      setAside: 'Tämän koneen tallenne on siirretty syrjään nimellä {path}',
      join: 'Liity',
    },
  },
}
