export const editor = {
  editor: {
    name: 'Nom de ces règles',
    save: 'Enregistrer',
    export: 'Exporter',
    nameMissing: 'Donne d’abord un nom à ces règles.',
    nameUnfit: 'Le nom doit tenir sur une ligne de {limit} caractères au plus.',
    kept: '« {name} » figure maintenant parmi tes variantes.',
    startFrom: 'Point de départ',
    cards: 'Les cartes',
    cardsNote: 'Choisis une carte pour lui donner des pouvoirs.',
    powersOf: 'Pouvoirs des {rank_many}',
    plain: '{rank_A} n’a aucun pouvoir. Seule sa valeur compte.',
    impossible: '{card}, impossible',
    notOn: '{rank_The} ne vont pas sur',
    notLast: 'On ne finit pas sur {rank_a}',
    notLastNote: 'Jouée en dernier, la carte revient avec le tas',
    inFull: 'Ces règles en détail',
    saved: 'Tes variantes',
    import: 'Importer',
    forget: 'Supprimer {name}',
    notKept:
      'Les règles importées ne sont pas enregistrées. Donne-leur un autre nom, puis appuie sur Enregistrer.',
    unused: 'Voici tes dernières modifications. Elles ne s’appliquent pas encore.',
    discard: 'Tout annuler',
    summary: 'Résumé',
    seats: 'Jusqu’à {limit} joueurs',
    use: 'Appliquer',
  },
  conflict: {
    smallHand:
      'Les cartes empilées viennent de la main : il en faut donc au moins autant que de cartes cachées.',
    nothingToCutIn: 'Intercepter, c’est compléter un carré : il faut donc que le carré brûle.',
    twoChances: 'On ne tente qu’une carte, piochée ou retournée. Désactive l’une des deux options.',
    twoToFollow:
      'Remettre à zéro, être transparente et faire descendre décident de ce qui peut suivre : une carte ne peut avoir qu’un de ces pouvoirs.',
    twoTurns:
      'Faire rejouer, faire sauter un tour et désigner décident de qui joue ensuite : une carte ne peut avoir qu’un de ces pouvoirs.',
    notAlone: 'Une carte qui brûle ou donne le tas sort du jeu : elle ne peut pas avoir d’autre pouvoir.',
    jokerWithHeight:
      'Un joker n’a pas de valeur à battre : il doit remettre à zéro, être transparent, brûler ou donner le tas.',
    at: '{rank_The} : {conflict}',
    noPlainRank: 'Il faut au moins une valeur sans pouvoir.',
    tooManyPeople: 'Ces règles ont des cartes pour {limit} joueurs, et {people} personnes sont à table.',
  },
  file: {
    unreadable: 'il a été déplacé, ou sa lecture est interdite.',
    noReader: 'l’hôte est injoignable. Recharge cette page, puis réessaie.',
  },
  gallery: {
    title: 'Autres variantes',
    played: 'Comme on y joue ailleurs',
    about: {
      shithead: 'Le jeu britannique : on échange avec ses cartes visibles, et on joue jusqu’au dernier.',
      backpacker:
        'Le jeu des routards : les 3 sont transparents, les 7 font descendre et résistent aux 10, les 8 font sauter un tour.',
      palace: 'Le jeu américain : les 7 font descendre, et le premier à finir gagne.',
      vandtia: 'Le jeu suédois : empile tes cartes visibles, et tente la pioche quand rien ne passe.',
      'norwegian-idiot': 'Tente le dessus de la pioche quand tu veux, et rajoute aussitôt ce que tu pioches.',
      'low-fives': 'Un 5 va sur tout et fait descendre. Tu peux tenter le dessus de la pioche.',
      'zweeds-pesten':
        'Le jeu néerlandais : les 3 brûlent, les 10 sont transparents et ne cassent pas un carré.',
      danish: 'L’as est une attaque : tu désignes qui doit y répondre.',
      'jokers-gift': 'Un joker donne tout le tas à l’adversaire de ton choix.',
    },
  },
}
