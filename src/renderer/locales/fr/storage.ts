export const storage = {
  openFault: {
    saveInUse: 'Une autre instance de Tens & Twos (processus {pid}) utilise cette table. Ferme-la d’abord.',
    notOnOffer: 'Cette partie a déjà été jouée, ou ne t’est pas encore ouverte.',
    portTaken: 'Le port {port} et les suivants sont tous occupés. Ferme d’autres programmes, puis réessaie.',
    cannotListen: 'Impossible d’ouvrir une table sur {host} : {cause}',
  },
  storage: {
    newer:
      '{path} a été enregistré par un Tens & Twos plus récent. Il reste intact, pour que cette version-là puisse l’ouvrir.',
    damaged: 'Un fichier enregistré est illisible ({cause}). Il a été mis de côté sous {path}',
    readInPart:
      'Une partie d’un fichier enregistré est illisible ({place}). Le reste est utilisé, et le fichier d’origine est conservé sous {path}',
    inBrowser:
      'Certains réglages de ce navigateur sont illisibles, et ont été mis de côté. Les autres sont utilisés.',
    unsaved:
      'Impossible d’enregistrer dans {path} : {cause}. Tu peux continuer, mais en quittant tu perdrais ce qui a changé.',
  },
}
