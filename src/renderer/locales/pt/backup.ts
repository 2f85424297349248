export const backup = {
  backup: {
    title: 'Reserva',
    make: 'Escolher {name} como reserva',
    suggestion:
      '{name} pode ficar de reserva e assumir se o anfitrião sair. O computador do reserva guarda todas as cartas.',
    ask: 'Convidar',
    notNow: 'Agora não',
    waiting: '{name} recebeu o convite para ficar de reserva.',
    handOver: 'Passar a mesa para {name}',
    dismiss: 'Sem reserva',

    question: 'Quer ficar de reserva?',
    duty: 'Este computador guarda uma cópia da mesa e a assume se o anfitrião sair. Você só vê as suas cartas.',
    ownTable: 'Se este computador assumir, a sua própria mesa salva é posta de lado.',
    accept: 'Aceitar',
    decline: 'Recusar',
    noCopy:
      'Este computador não consegue obter uma cópia da mesa, por isso ainda não é o reserva. Ele continua tentando. Um firewall pode estar impedindo.',
    unreadable:
      'Este computador não consegue ler a cópia da mesa. O anfitrião pode ter um Tens & Twos mais recente.',

    is: '{name} está de reserva.',
    isBehind: 'A cópia de {name}, que está de reserva, está atrasada.',
    isNot: '{name} não vai ficar de reserva.',
    handing: 'A mesa está passando para {name}…',

    hostLost: 'Você está de reserva. Assuma se o anfitrião saiu, mas não se foi você quem ficou sem rede.',
    mayLack: 'Podem faltar as últimas jogadas na sua cópia.',
    takeOver: 'Assumir',
    ownSetAside: 'A sua própria mesa salva foi posta de lado como {path}',

    moved: {
      title: 'A sua mesa tem outro anfitrião',
      body: '“{name}” continua em outro computador.',
      setAside: 'O que estava salvo neste foi posto de lado como {path}',
      join: 'Entrar',
    },
  },
}
