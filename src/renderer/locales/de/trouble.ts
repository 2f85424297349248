export const trouble = {
  link: {
    connecting: 'Verbinde mit dem Tisch …',
    lost: 'Verbindung verloren, die Anzeige ist vielleicht veraltet. Verbinde neu …',
    closed: 'Der Host hat den Tisch geschlossen.',
    moved: 'Der Tisch hat einen neuen Host. Wechsle dorthin …',
    closedForNow:
      'Der Host hat den Tisch geschlossen. Er ist samt Plätzen gespeichert, falls es später weitergeht.',
    newTable:
      'Der Tisch, an dem du warst, wurde geschlossen und durch einen neuen ersetzt. Dein Platz und deine Punkte werden nicht übernommen.',
    newPort:
      'Port {formerPort} ist belegt, daher läuft dieser Tisch jetzt auf Port {port}. Handys müssen den Code neu scannen und ihre Plätze zurückfordern.',
    turnedAway: 'Der Tisch bekommt von hier zu viele Verbindungen oder Nachrichten. Neuer Versuch …',
    replaced: 'Dein Platz ist jetzt in einem anderen Fenster geöffnet.',
    needsCode: 'Für diesen Tisch brauchst du den Code.',
    removed: 'Der Host hat dich von diesem Tisch entfernt.',
    needsApproval: 'Der Host wurde gebeten, dich wieder hereinzulassen …',
    unknownKey:
      'Dieser Host kann nicht beweisen, dass er der Tisch mit deinem Platz ist, und hat deshalb nichts erfahren.',
    askToReturn: 'Um Rückkehr bitten',
    joinAnew: 'Platz vergessen und neu mitspielen',
    protocolMismatch:
      'An diesem Tisch läuft eine andere Version von Tens & Twos. Du kannst im Browser mitspielen: {url}',
    paused: 'Pause, bis jemand zurück ist',
    unsaved: 'Dieses Spiel lässt sich nicht speichern',
    playHere: 'Hier weiterspielen',
    reload: 'Neu laden',
    slowInApp:
      'Der Tisch unter {address} antwortet nicht. Prüfe, ob er noch offen ist und ob beide Computer im selben Netzwerk sind.',
    slowInBrowser:
      'Die Seite ist geladen, aber die Verbindung zu {address} kommt nicht zustande. Lade neu, schalte VPN oder iCloud Privat-Relay aus oder nimm einen anderen Browser.',
  },
  help: {
    title: 'Niemand kommt rein?',
  },
  backup: {
    failed: 'Der Ersatz-Host konnte nicht übernehmen, der Tisch bleibt also hier.',
  },
}
