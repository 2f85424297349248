export const backup = {
  backup: {
    title: 'Reservehost',
    make: '{name} reservehost maken',
    suggestion:
      '{name} kan reservehost zijn, en doorgaan als de host wegvalt. De computer van een reservehost kent alle kaarten.',
    ask: 'Vragen',
    notNow: 'Nu niet',
    waiting: '{name} is gevraagd als reservehost.',
    handOver: 'Overdragen aan {name}',
    dismiss: 'Geen reservehost',

    question: 'Wil je reservehost zijn?',
    duty: 'Deze computer houdt een kopie van de tafel bij, en neemt het over als de host wegvalt. Je ziet alleen je eigen kaarten.',
    ownTable: 'Als deze computer het overneemt, wordt je eigen opgeslagen tafel apart gezet.',
    accept: 'Accepteren',
    decline: 'Weigeren',
    noCopy:
      'Deze computer krijgt geen kopie van de tafel en is dus nog geen reservehost. Hij blijft het proberen. Misschien zit er een firewall in de weg.',
    unreadable:
      'Deze computer kan de kopie van de tafel niet lezen. Misschien heeft de host een nieuwere Tens & Twos.',

    is: '{name} is de reservehost.',
    isBehind: 'De reservehost, {name}, loopt achter.',
    isNot: '{name} wordt geen reservehost.',
    handing: 'De tafel verhuist naar {name}…',

    hostLost:
      'Jij bent de reservehost. Neem het over als de host weg is, maar niet als je zelf geen netwerk meer hebt.',
    mayLack: 'In jouw kopie ontbreken misschien de laatste zetten.',
    takeOver: 'Overnemen',
    ownSetAside: 'Je eigen opgeslagen tafel is apart gezet als {path}',

    moved: {
      title: 'Je tafel heeft een nieuwe host',
      body: '{name} gaat verder op een andere computer.',
      setAside: 'Wat hier was opgeslagen, is apart gezet als {path}',
      join: 'Meedoen',
    },
  },
}
