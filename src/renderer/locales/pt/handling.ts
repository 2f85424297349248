export const handling = {
  pickUp: {
    title: 'Recolher a pilha?',
    whichTitle: 'Levar qual carta?',
    never: 'Você ainda pode jogar. Se recolher, leva {n} {n:one=carta|cartas} para a mão e passa a vez.',
    optional:
      'Você ainda pode jogar. Se recolher, leva {n} {n:one=carta|cartas} para a mão. Para levar também uma carta aberta, escolha qual.',
    required: 'Nada serve, por isso você recolhe {n} {n:one=carta|cartas} e mais uma das suas abertas.',
    yes: 'Recolher',
    no: 'Continuar o jogo',
  },
  stranding: {
    title: 'Você não pode terminar com {card_a}',
    body: 'A sua última carta fica na mão, e você passa a vez. | A sua última carta fica na mão, e você recolhe mais {n}. | A sua última carta fica na mão, e você recolhe mais {n}.',
    bodyOfSet: 'Jogue uma a menos, senão ficam todas na mão e você recolhe a pilha.',
    yes: 'Jogar mesmo assim',
    no: 'Voltar',
  },
  rearranging: { unfinished: 'Primeiro termine ou cancele a troca de cartas' },
  howMany: { outOfRange: 'Escolha de {least} a {most}, ou use Esc para devolver as cartas' },
}
