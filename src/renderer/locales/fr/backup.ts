export const backup = {
  backup: {
    title: 'Relais',
    make: 'Choisir {name} comme relais',
    suggestion:
      '{name} pourrait servir de relais si l’hôte s’en va. L’ordinateur du relais détient toutes les cartes.',
    ask: 'Lui demander',
    notNow: 'Plus tard',
    waiting: 'On a demandé à {name} de servir de relais.',
    handOver: 'Passer le relais à {name}',
    dismiss: 'Pas de relais',

    question: 'Veux-tu servir de relais ?',
    duty: 'Cet ordinateur garde une copie de la table, et l’héberge si l’hôte s’en va. Tu ne vois que tes propres cartes.',
    ownTable: 'Si cet ordinateur prend le relais, ta propre table enregistrée est mise de côté.',
    accept: 'Accepter',
    decline: 'Refuser',
    noCopy:
      'Cet ordinateur n’obtient pas de copie de la table, et n’est donc pas encore le relais. Il continue d’essayer. Un pare-feu fait peut-être obstacle.',
    unreadable:
      'Cet ordinateur ne peut pas lire la copie de la table. L’hôte a peut-être un Tens & Twos plus récent.',

    is: '{name} sert de relais.',
    isBehind: 'Le relais, {name}, n’est pas à jour.',
    isNot: '{name} ne servira pas de relais.',
    handing: 'La table passe chez {name}…',

    hostLost:
      'Tu sers de relais. Reprends la table si l’hôte n’est plus là, mais pas si c’est toi qui as perdu le réseau.',
    mayLack: 'Il manque peut-être les derniers coups à ta copie.',
    takeOver: 'Prendre le relais',
    ownSetAside: 'Ta propre table enregistrée a été mise de côté sous {path}',

    moved: {
      title: 'Ta table a changé d’hôte',
      body: 'La table « {name} » continue sur un autre ordinateur.',
      setAside: 'La sauvegarde de celui-ci a été mise de côté sous {path}',
      join: 'La rejoindre',
    },
  },
}
