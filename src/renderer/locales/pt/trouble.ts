export const trouble = {
  link: {
    connecting: 'Conectando à mesa…',
    lost: 'A conexão caiu, e o que você vê pode estar desatualizado. Reconectando…',
    closed: 'O anfitrião fechou a mesa.',
    moved: 'A mesa tem outro anfitrião. A caminho…',
    closedForNow: 'O anfitrião fechou a mesa. Ela fica salva, com os lugares, caso seja reaberta.',
    newTable:
      'A mesa em que você estava foi fechada, e há uma nova no lugar dela. Seu lugar e seus pontos não são mantidos.',
    newPort:
      'A porta {formerPort} está em uso, por isso esta mesa passou para a porta {port}. Os telefones devem ler o código de novo e pedir os seus lugares.',
    turnedAway: 'A mesa recebe conexões ou mensagens demais daqui. Tentando de novo…',
    replaced: 'O seu lugar está agora aberto em outra janela.',
    needsCode: 'Esta mesa pede o código.',
    removed: 'O anfitrião tirou você desta mesa.',
    needsApproval: 'O anfitrião recebeu o seu pedido para voltar…',
    unknownKey:
      'Este anfitrião não consegue provar que é a mesa onde você tem lugar, por isso nada lhe foi enviado.',
    askToReturn: 'Pedir para voltar',
    joinAnew: 'Esquecer o meu lugar e entrar de novo',
    protocolMismatch: 'Esta mesa usa outra versão do Tens & Twos. Você pode jogar nela pelo navegador: {url}',
    paused: 'Em pausa até alguém voltar',
    unsaved: 'Não é possível salvar esta partida',
    playHere: 'Jogar aqui',
    reload: 'Recarregar',
    slowInApp:
      'A mesa em {address} não responde. Verifique se ainda está aberta e se os dois computadores estão na mesma rede.',
    slowInBrowser:
      'A página carregou, mas a conexão com {address} não abre. Recarregue, desligue qualquer VPN ou a Retransmissão Privada do iCloud, ou tente outro navegador.',
  },
  help: { title: 'Ninguém consegue entrar?' },
  backup: {
    failed: 'O reserva não conseguiu assumir, por isso a mesa fica aqui.',
  },
}
