export const trouble = {
  link: {
    connecting: 'Conectando con la mesa…',
    lost: 'Se perdió la conexión: puede que esta pantalla no esté al día. Reconectando…',
    closed: 'El anfitrión ha cerrado la mesa.',
    moved: 'La mesa tiene otro anfitrión. Vamos allá…',
    closedForNow: 'El anfitrión ha cerrado la mesa. Queda guardada, con sus sitios, por si vuelve a abrirla.',
    newTable:
      'La mesa en la que estabas se ha cerrado y hay una nueva en su lugar. Tu sitio y tus puntos no se conservan.',
    newPort:
      'El puerto {formerPort} está ocupado, así que esta mesa ha pasado al puerto {port}. Los teléfonos deben escanear el código otra vez y pedir sus sitios.',
    turnedAway: 'La mesa recibe demasiadas conexiones o mensajes desde aquí. Reintentando…',
    replaced: 'Tu sitio está ahora abierto en otra ventana.',
    needsCode: 'Esta mesa pide su código.',
    removed: 'El anfitrión te ha quitado de esta mesa.',
    needsApproval: 'Se ha pedido al anfitrión que te deje volver…',
    unknownKey:
      'Este anfitrión no puede demostrar que es la mesa donde tienes sitio, así que no se le ha dicho nada.',
    askToReturn: 'Pedir volver',
    joinAnew: 'Olvidar mi sitio y unirme de nuevo',
    protocolMismatch:
      'Esta mesa usa otra versión de Tens & Twos. Puedes jugar en ella desde un navegador: {url}',
    paused: 'En pausa hasta que vuelva alguien',
    unsaved: 'Esta partida no se puede guardar',
    playHere: 'Jugar aquí',
    reload: 'Recargar',
    slowInApp:
      'La mesa de {address} no responde. Comprueba que sigue abierta y que los dos equipos están en la misma red.',
    slowInBrowser:
      'La página se cargó, pero su conexión con {address} no se abre. Recarga, desactiva cualquier VPN o el relay privado de iCloud, o prueba con otro navegador.',
  },
  help: { title: '¿Nadie puede unirse?' },
  backup: {
    failed: 'El relevo no pudo hacerse cargo, así que la mesa sigue aquí.',
  },
}
