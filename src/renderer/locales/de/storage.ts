export const storage = {
  openFault: {
    saveInUse: 'Ein anderes Tens & Twos (Prozess {pid}) benutzt diesen Tisch. Schließ es zuerst.',
    notOnOffer: 'Dieses Spiel wurde schon gespielt oder ist für dich noch nicht freigeschaltet.',
    portTaken:
      'Port {port} und die folgenden sind alle belegt. Schließ ein paar andere Programme und versuch es noch mal.',
    cannotListen: 'Unter {host} lässt sich kein Tisch eröffnen: {cause}',
  },
  storage: {
    newer:
      '{path} wurde mit einer neueren Version von Tens & Twos gespeichert und bleibt unverändert, damit sie sich dort öffnen lässt.',
    damaged: 'Eine gespeicherte Datei war nicht lesbar ({cause}). Sie liegt jetzt unter {path}',
    readInPart:
      'Ein Teil einer gespeicherten Datei war nicht lesbar ({place}). Der Rest wird verwendet, und die alte Datei liegt unter {path}',
    inBrowser:
      'Einige Einstellungen in diesem Browser waren nicht lesbar und wurden beiseitegelegt. Der Rest wird verwendet.',
    unsaved:
      'Speichern unter {path} nicht möglich: {cause}. Du kannst weiterspielen, aber beim Beenden gingen die Änderungen verloren.',
  },
}
