export const storage = {
  openFault: {
    saveInUse: 'Otra copia de Tens & Twos (proceso {pid}) está usando esta mesa. Ciérrala primero.',
    notOnOffer: 'Esa partida ya se ha jugado, o aún no está abierta para ti.',
    portTaken:
      'El puerto {port} y los siguientes están ocupados. Cierra otros programas e inténtalo de nuevo.',
    cannotListen: 'No se puede abrir una mesa en {host}: {cause}',
  },
  storage: {
    newer: '{path} se guardó con un Tens & Twos más reciente. Se deja intacto, para que lo abra esa versión.',
    damaged: 'No se pudo leer un archivo guardado ({cause}). Se ha apartado como {path}',
    readInPart:
      'No se pudo leer parte de un archivo guardado ({place}). El resto está en uso, y el archivo original se conserva como {path}',
    inBrowser:
      'No se pudieron leer algunos ajustes de este navegador, y se han apartado. El resto está en uso.',
    unsaved:
      'No se puede guardar en {path}: {cause}. Puedes seguir jugando, pero al salir se perderían los cambios.',
  },
}
