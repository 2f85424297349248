export const handling = {
  pickUp: {
    title: 'Ramasser le tas ?',
    whichTitle: 'Quelle carte prendre ?',
    never:
      'Tu peux encore jouer. Si tu ramasses, tu prends {n} {n:one=carte|cartes} en main et ton tour s’arrête.',
    optional:
      'Tu peux encore jouer. Si tu ramasses, tu prends {n} {n:one=carte|cartes} en main. Pour prendre aussi une carte visible, choisis-la.',
    required: 'Rien ne passe : tu ramasses {n} {n:one=carte|cartes}, plus une de tes cartes visibles.',
    yes: 'Ramasser',
    no: 'Continuer à jouer',
  },
  stranding: {
    title: 'Tu ne peux pas finir sur {card_a}',
    body: 'Ta dernière carte reste dans ta main, et ton tour s’arrête. | Ta dernière carte reste dans ta main, et tu en ramasses {n} autre. | Ta dernière carte reste dans ta main, et tu en ramasses {n} autres.',
    bodyOfSet: 'Joue une carte de moins, sinon elles restent toutes dans ta main et tu ramasses le tas.',
    yes: 'Jouer quand même',
    no: 'Retour',
  },
  rearranging: { unfinished: 'Valide ou annule d’abord ton échange' },
  howMany: { outOfRange: 'Choisis entre {least} et {most}, ou appuie sur Échap pour reprendre les cartes' },
}
