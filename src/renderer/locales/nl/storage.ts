export const storage = {
  openFault: {
    saveInUse: 'Een andere Tens & Twos (proces {pid}) gebruikt deze tafel. Sluit die eerst.',
    notOnOffer: 'Dat potje is al gespeeld, of is voor jou nog niet beschikbaar.',
    portTaken:
      'Poort {port} en de poorten daarna zijn allemaal bezet. Sluit wat andere programma’s en probeer het nog eens.',
    cannotListen: 'Op {host} kan geen tafel worden geopend: {cause}',
  },
  storage: {
    newer:
      '{path} is opgeslagen door een nieuwere Tens & Twos. Het blijft ongewijzigd, zodat die versie het kan openen.',
    damaged: 'Een opgeslagen bestand was niet te lezen ({cause}). Het is apart gezet als {path}',
    readInPart:
      'Een deel van een opgeslagen bestand was niet te lezen ({place}). De rest wordt gebruikt, en het oude bestand is bewaard als {path}',
    inBrowser:
      'Een deel van de instellingen in deze browser was niet te lezen en is apart gezet. De rest wordt gebruikt.',
    unsaved:
      'Opslaan in {path} lukt niet: {cause}. Je kunt doorspelen, maar bij afsluiten gaan de wijzigingen verloren.',
  },
}
