export const backup = {
  backup: {
    title: 'Relevo',
    make: 'Elegir a {name} como relevo',
    suggestion:
      '{name} podría ser el relevo y seguir si el anfitrión se va. El equipo del relevo guarda todas las cartas.',
    ask: 'Pedírselo',
    notNow: 'Ahora no',
    waiting: 'Se le ha pedido a {name} que sea el relevo.',
    handOver: 'Ceder la mesa a {name}',
    dismiss: 'Sin relevo',

    question: '¿Quieres ser el relevo?',
    duty: 'Este equipo guarda una copia de la mesa y la aloja si el anfitrión se va. Tú solo ves tus cartas.',
    ownTable: 'Si este equipo toma el relevo, tu propia mesa guardada se aparta.',
    accept: 'Aceptar',
    decline: 'Rechazar',
    noCopy:
      'Este equipo no consigue una copia de la mesa, así que aún no es el relevo. Sigue intentándolo. Puede que lo impida un cortafuegos.',
    unreadable:
      'Este equipo no puede leer la copia de la mesa. Puede que el anfitrión tenga un Tens & Twos más reciente.',

    is: '{name} es el relevo.',
    isBehind: 'El relevo, {name}, no está al día.',
    isNot: '{name} no será el relevo.',
    handing: 'La mesa está pasando a {name}…',

    hostLost:
      'Eres el relevo. Hazte cargo si el anfitrión ya no está, pero no si eres tú quien se ha quedado sin red.',
    mayLack: 'Puede que a tu copia le falten las últimas jugadas.',
    takeOver: 'Tomar el relevo',
    ownSetAside: 'Tu propia mesa guardada se ha apartado como {path}',

    moved: {
      title: 'Tu mesa tiene otro anfitrión',
      body: '«{name}» sigue en otro equipo.',
      setAside: 'Lo guardado en este se ha apartado como {path}',
      join: 'Unirse',
    },
  },
}
