export const trouble = {
  link: {
    connecting: 'Kobler til bordet…',
    lost: 'Forbindelsen er brutt, så det du ser, kan være utdatert. Kobler til igjen…',
    closed: 'Verten har stengt bordet.',
    moved: 'Bordet har fått ny vert. På vei dit…',
    closedForNow: 'Verten har stengt bordet. Det er lagret, med plasser og alt, i tilfelle det åpnes igjen.',
    newTable:
      'Bordet du var ved, er stengt, og et nytt har tatt plassen. Plassen og poengene dine blir ikke med.',
    newPort:
      'Port {formerPort} er i bruk, så bordet er flyttet til port {port}. Mobilene må skanne koden på nytt og be om plassene sine.',
    turnedAway: 'Bordet får for mange tilkoblinger eller meldinger herfra. Prøver igjen…',
    replaced: 'Plassen din er nå åpen i et annet vindu.',
    needsCode: 'Dette bordet krever koden sin.',
    removed: 'Verten har fjernet deg fra dette bordet.',
    needsApproval: 'Verten er bedt om å slippe deg inn igjen…',
    unknownKey: 'Verten kan ikke bevise at dette er bordet der du har plass, så den har ikke fått vite noe.',
    askToReturn: 'Be om å få komme tilbake',
    joinAnew: 'Glem plassen min og bli med på nytt',
    protocolMismatch:
      'Bordet kjører en annen versjon av Tens & Twos. Du kan spille der i en nettleser: {url}',
    paused: 'Pause til en spiller er tilbake',
    unsaved: 'Spillet kan ikke lagres',
    playHere: 'Spill her i stedet',
    reload: 'Last inn på nytt',
    slowInApp:
      'Bordet på {address} svarer ikke. Sjekk at det fortsatt er åpent, og at begge maskinene er på samme nettverk.',
    slowInBrowser:
      'Siden ble lastet, men forbindelsen til {address} åpnes ikke. Last inn på nytt, slå av VPN eller Privat trafikk i iCloud, eller prøv en annen nettleser.',
  },
  help: {
    title: 'Kommer ingen inn?',
  },
  backup: {
    failed: 'Reserven kunne ikke ta over, så bordet blir her.',
  },
}
