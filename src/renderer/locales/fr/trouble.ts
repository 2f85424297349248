export const trouble = {
  link: {
    connecting: 'Connexion à la table…',
    lost: 'Connexion perdue : cet écran n’est peut-être plus à jour. Reconnexion…',
    closed: 'L’hôte a fermé la table.',
    moved: 'La table a changé d’hôte. On y va…',
    closedForNow:
      'L’hôte a fermé la table. Elle est enregistrée, places comprises, au cas où elle rouvrirait.',
    newTable:
      'La table où tu étais a fermé, et une nouvelle l’a remplacée. Ta place et ton score ne sont pas repris.',
    newPort:
      'Le port {formerPort} est occupé : cette table est passée au port {port}. Les téléphones doivent rescanner le code et réclamer leur place.',
    turnedAway: 'La table reçoit trop de connexions ou de messages d’ici. Nouvel essai…',
    replaced: 'Ta place est maintenant ouverte dans une autre fenêtre.',
    needsCode: 'Cette table demande son code.',
    removed: 'L’hôte t’a retiré ta place à cette table.',
    needsApproval: 'L’hôte a reçu ta demande de retour…',
    unknownKey:
      'Cet hôte ne peut pas prouver qu’il tient la table où tu as ta place : rien ne lui a été transmis.',
    askToReturn: 'Demander à revenir',
    joinAnew: 'Oublier ma place et rejoindre',
    protocolMismatch:
      'Cette table utilise une autre version de Tens & Twos. Tu peux y jouer dans un navigateur : {url}',
    paused: 'En pause jusqu’au retour d’un joueur',
    unsaved: 'Impossible d’enregistrer cette partie',
    playHere: 'Jouer ici',
    reload: 'Recharger',
    slowInApp:
      'La table à l’adresse {address} ne répond pas. Vérifie qu’elle est toujours ouverte, et que les deux ordinateurs sont sur le même réseau.',
    slowInBrowser:
      'La page s’est chargée, mais sa connexion à {address} ne s’ouvre pas. Recharge, désactive tout VPN ou le relais privé iCloud, ou essaie un autre navigateur.',
  },
  help: { title: 'Personne n’arrive à se connecter ?' },
  backup: {
    failed: 'Le relais n’a pas pu reprendre la table, qui reste donc ici.',
  },
}
