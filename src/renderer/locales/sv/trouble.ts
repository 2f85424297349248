export const trouble = {
  link: {
    connecting: 'Ansluter till bordet…',
    lost: 'Anslutningen bröts, så det du ser kan vara inaktuellt. Ansluter igen…',
    closed: 'Värden har stängt bordet.',
    moved: 'Bordet har en ny värd. På väg dit…',
    closedForNow: 'Värden har stängt bordet. Det är sparat, med platser och allt, ifall det öppnas igen.',
    newTable:
      'Bordet du var vid har stängts och ett nytt har tagit dess plats. Din plats och dina poäng följer inte med.',
    newPort:
      'Port {formerPort} är upptagen, så bordet har flyttat till port {port}. Mobilerna måste skanna koden igen och be om sina platser.',
    turnedAway: 'Bordet får för många anslutningar eller meddelanden härifrån. Försöker igen…',
    replaced: 'Din plats är nu öppen i ett annat fönster.',
    needsCode: 'Det här bordet kräver sin kod.',
    removed: 'Värden har tagit bort dig från det här bordet.',
    needsApproval: 'Värden har ombetts att släppa in dig igen…',
    unknownKey:
      'Värden kan inte bevisa att det är bordet där du har en plats, så den har inte fått veta något.',
    askToReturn: 'Be om att få komma tillbaka',
    joinAnew: 'Glöm min plats och gå med på nytt',
    protocolMismatch: 'Bordet kör en annan version av Tens & Twos. Du kan spela där i en webbläsare: {url}',
    paused: 'Pausat tills en spelare är tillbaka',
    unsaved: 'Partiet går inte att spara',
    playHere: 'Spela här i stället',
    reload: 'Ladda om',
    slowInApp:
      'Bordet på {address} svarar inte. Kontrollera att det fortfarande är öppet och att båda datorerna är på samma nätverk.',
    slowInBrowser:
      'Sidan laddades, men anslutningen till {address} öppnas inte. Ladda om, stäng av VPN eller Privat reläservice på iCloud, eller prova en annan webbläsare.',
  },
  help: {
    title: 'Kan ingen gå med?',
  },
  backup: {
    failed: 'Reserven kunde inte ta över, så bordet blir kvar här.',
  },
}
