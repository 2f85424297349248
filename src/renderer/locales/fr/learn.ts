export const learning = {
  learn: {
    aim: 'Le but est de te débarrasser de toutes tes cartes.',
    line: {
      arrange: 'Les meilleures restent face visible, pour plus tard. Appuie sur Valider.',
      lead: 'On commence par la main. Joue {cards_a}.',
      higher: 'Une carte égale ou plus forte passe. Joue {cards_a}.',
      set: 'Les cartes de même valeur peuvent se poser ensemble. Joue {cards_a}.',
      refill: 'Tant qu’il y a une pioche, tu complètes ta main à {handSize} cartes. Joue {cards_a}.',
      hold: 'Appuie longuement sur une carte pour voir ce qu’elle fait. Puis joue {cards_a}.',
      onward: 'Continue. Joue {cards_a}.',
      faceUp: 'Ta main est vide : place aux cartes visibles. Joue {cards_a}.',
      faceDown:
        'Retourne maintenant une carte cachée, à l’aveugle. Si elle ne passe pas, tu ramasses le tas.',
      flipAgain: 'Retournes-en une autre, et croise les doigts.',
      lastCard: 'C’est ta dernière carte. Retourne-la !',
    },
    mustBeat: 'Tu dois égaler ou battre {rank_a}.',
    burnPile: 'Un carré brûle le tas. Joue {cards_a}.',
    burnFour: 'Un carré brûle et sort du jeu. Joue {cards_a}.',
    quickDraw: 'Si tu pioches la valeur jouée, tu peux la rajouter avant que quelqu’un joue.',
    watch: 'Regarde ce que fait {name}.',
    tryIt: 'Essaie !',
    lost: 'Pas cette fois',
    ready: 'Tu en sais assez pour une vraie partie. Là, les cartes cachées ne passeront pas toutes.',
    again: 'Encore une fois',
    newRules: 'Les règles de la table ont changé, alors la leçon recommence.',
  },
  held: {
    plain:
      '{rank_The} n’ont pas de pouvoir. Seule leur valeur compte : il faut égaler ou battre la carte du tas.',
    faceDown:
      'Personne ne connaît cette carte. On la retourne à l’aveugle, une fois la main et les cartes visibles épuisées.',
  },
}
