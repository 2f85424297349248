export const trouble = {
  link: {
    connecting: 'Verbinden met de tafel…',
    lost: 'Verbinding verbroken, dus dit scherm loopt misschien achter. Opnieuw verbinden…',
    closed: 'De host heeft de tafel gesloten.',
    moved: 'De tafel heeft een nieuwe host. We gaan erheen…',
    closedForNow:
      'De host heeft de tafel gesloten. Hij is met plekken en al opgeslagen, voor als hij weer opengaat.',
    newTable:
      'De tafel waaraan je zat is gesloten, en er is een nieuwe voor in de plaats gekomen. Je plek en je score gaan niet mee.',
    newPort:
      'Poort {formerPort} is bezet, dus deze tafel is verhuisd naar poort {port}. Telefoons moeten de code opnieuw scannen en hun plek terugvragen.',
    turnedAway: 'De tafel krijgt van hier te veel verbindingen of berichten. Opnieuw proberen…',
    replaced: 'Je plek is nu open in een ander venster.',
    needsCode: 'Voor deze tafel is de code nodig.',
    removed: 'De host heeft je van deze tafel verwijderd.',
    needsApproval: 'De host is gevraagd je weer binnen te laten…',
    unknownKey:
      'Deze host kan niet bewijzen de tafel te zijn waar je een plek hebt, en heeft dus niets te horen gekregen.',
    askToReturn: 'Vragen om terug te komen',
    joinAnew: 'Mijn plek vergeten en opnieuw meedoen',
    protocolMismatch:
      'Deze tafel gebruikt een andere versie van Tens & Twos. Je kunt meedoen in een browser: {url}',
    paused: 'Pauze tot er een speler terug is',
    unsaved: 'Dit potje kan niet worden opgeslagen',
    playHere: 'Hier verder spelen',
    reload: 'Herladen',
    slowInApp:
      'De tafel op {address} antwoordt niet. Controleer of hij nog open is, en of beide computers op hetzelfde netwerk zitten.',
    slowInBrowser:
      'De pagina is geladen, maar de verbinding met {address} komt niet tot stand. Herlaad, zet je VPN of iCloud-privédoorgifte uit, of probeer een andere browser.',
  },
  help: {
    title: 'Kan niemand meedoen?',
  },
  backup: {
    failed: 'De reservehost kon het niet overnemen, dus de tafel blijft hier.',
  },
}
