export const storage = {
  openFault: {
    saveInUse: 'Esta mesa está em uso por outra cópia do Tens & Twos (processo {pid}). Feche essa primeiro.',
    notOnOffer: 'Essa partida já foi jogada, ou ainda não está aberta para você.',
    portTaken: 'A porta {port} e as seguintes estão todas em uso. Feche outros programas e tente de novo.',
    cannotListen: 'Não é possível abrir uma mesa em {host}: {cause}',
  },
  storage: {
    newer: '{path} foi salvo por um Tens & Twos mais recente. Fica intacto, para ser aberto por essa versão.',
    damaged: 'Não foi possível ler um arquivo salvo ({cause}). Ele foi posto de lado como {path}',
    readInPart:
      'Não foi possível ler parte de um arquivo salvo ({place}). O resto está em uso, e o arquivo original ficou guardado como {path}',
    inBrowser:
      'Não foi possível ler algumas configurações deste navegador, e elas foram postas de lado. As outras estão em uso.',
    unsaved:
      'Não é possível salvar em {path}: {cause}. Você pode continuar, mas ao sair perderia o que mudou.',
  },
}
