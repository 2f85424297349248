export const storage = {
  openFault: {
    saveInUse: 'En annen kopi av Tens & Twos (prosess {pid}) bruker dette bordet. Lukk den først.',
    notOnOffer: 'Det spillet er allerede spilt, eller ikke åpent for deg ennå.',
    portTaken: 'Port {port} og de neste er i bruk. Lukk noen andre programmer og prøv igjen.',
    cannotListen: 'Kan ikke åpne et bord på {host}: {cause}',
  },
  storage: {
    newer:
      '{path} ble lagret av en nyere versjon av Tens & Twos. Filen blir liggende urørt, så den versjonen kan åpne den.',
    damaged: 'En lagret fil kunne ikke leses ({cause}). Den er lagt til side som {path}',
    readInPart:
      'En del av en lagret fil kunne ikke leses ({place}). Resten er i bruk, og filen er tatt vare på slik den var, som {path}',
    inBrowser:
      'Noen av innstillingene i denne nettleseren kunne ikke leses og er lagt til side. Resten er i bruk.',
    unsaved:
      'Kan ikke lagre til {path}: {cause}. Du kan spille videre, men avslutter du, går endringene tapt.',
  },
}
