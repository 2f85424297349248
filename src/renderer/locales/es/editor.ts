export const editor = {
  editor: {
    name: 'Nombre de estas reglas',
    save: 'Guardar',
    export: 'Exportar',
    nameMissing: 'Primero ponles nombre a estas reglas.',
    nameUnfit: 'El nombre debe ser una sola línea de {limit} caracteres como máximo.',
    kept: '«{name}» ya está entre tus variantes.',
    startFrom: 'Partir de',
    cards: 'Las cartas',
    cardsNote: 'Elige una carta para darle poderes.',
    powersOf: 'Poderes de {rank_the}',
    plain: '{rank_A} no tiene ningún poder. Solo cuenta su valor.',
    impossible: '{card}, imposible',
    notOn: '{rank_The} no van sobre',
    notLast: 'No se termina con {rank_a}',
    notLastNote: 'Si es la última carta, vuelve con el montón',
    inFull: 'Estas reglas en detalle',
    saved: 'Tus variantes',
    import: 'Importar',
    forget: 'Eliminar {name}',
    notKept: 'Las reglas importadas no están guardadas. Ponles otro nombre y pulsa Guardar.',
    unused: 'Aquí están tus cambios anteriores. Aún no se aplican.',
    discard: 'Descartar',
    summary: 'Resumen',
    seats: 'Hasta {limit} jugadores',
    use: 'Aplicar',
  },
  conflict: {
    smallHand:
      'Las cartas se apilan desde la mano, así que esta necesita al menos tantas como haya boca abajo.',
    nothingToCutIn: 'Cortar es completar un póker, así que el póker tiene que quemar.',
    twoChances:
      'Se prueba suerte con una sola carta: o se roba o se destapa. Desactiva una de las dos opciones.',
    twoToFollow:
      'Reiniciar, ser transparente y obligar a bajar deciden qué puede seguir, así que una carta solo puede hacer una de esas cosas.',
    twoTurns:
      'Repetir, saltar y elegir deciden quién sigue, así que una carta solo puede hacer una de esas cosas.',
    notAlone: 'Una carta que quema o regala el montón sale del juego, así que no puede tener otro poder.',
    jokerWithHeight:
      'Un jóker no tiene valor que superar, así que debe reiniciar, ser transparente, quemar o regalar el montón.',
    at: '{rank_The}: {conflict}',
    noPlainRank: 'Al menos un valor debe quedar sin poder.',
    tooManyPeople: 'Estas reglas tienen cartas para {limit} jugadores, y hay {people} personas en la mesa.',
  },
  file: {
    unreadable: 'se ha movido, o no hay permiso para leerlo.',
    noReader: 'no hay conexión con el anfitrión. Recarga esta página e inténtalo de nuevo.',
  },
  gallery: {
    title: 'Más variantes',
    played: 'Así se juega por el mundo',
    about: {
      shithead: 'El juego británico: puedes cambiar tus cartas boca arriba, y se juega hasta que queda uno.',
      backpacker:
        'El de los albergues: los 3 son transparentes, los 7 obligan a bajar y ningún 10 los quema, y los 8 saltan turno.',
      palace: 'El juego estadounidense: los 7 obligan a bajar, y gana quien termina primero.',
      vandtia: 'El juego sueco: apila tus cartas boca arriba, y prueba suerte con el mazo si nada sirve.',
      'norwegian-idiot': 'Arriésgate con el mazo cuando quieras, y cuela al instante lo que robes.',
      'low-fives': 'Un 5 va sobre cualquier carta y obliga a bajar. Puedes arriesgarte con el mazo.',
      'zweeds-pesten': 'El juego neerlandés: los 3 queman, y los 10 son transparentes y no rompen un póker.',
      danish: 'Un as es un ataque: tú eliges quién tiene que responder.',
      'jokers-gift': 'Un jóker le regala todo el montón al rival que elijas.',
    },
  },
}
