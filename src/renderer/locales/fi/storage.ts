export const storage = {
  openFault: {
    saveInUse: 'Toinen Tens & Twos (prosessi {pid}) käyttää tätä pöytää. Sulje se ensin.',
    notOnOffer: 'Peli on jo pelattu, tai se ei ole vielä avoinna sinulle.',
    portTaken: 'Portti {port} ja sitä seuraavat ovat käytössä. Sulje muita ohjelmia ja yritä uudelleen.',
    cannotListen: 'Pöytää ei voi avata osoitteessa {host}: {cause}',
  },
  storage: {
    newer:
      'Tiedoston {path} on tallentanut uudempi Tens & Twos. Se jätetään ennalleen, jotta se versio voi avata sen.',
    damaged: 'Tallennettua tiedostoa ei voitu lukea ({cause}). Se on siirretty syrjään nimellä {path}',
    readInPart:
      'Osaa tallennetusta tiedostosta ei voitu lukea ({place}). Loput ovat käytössä, ja alkuperäinen tiedosto on tallessa nimellä {path}',
    inBrowser:
      'Osaa tämän selaimen asetuksista ei voitu lukea, ja ne on siirretty syrjään. Loput ovat käytössä.',
    unsaved:
      'Tallennus kohteeseen {path} ei onnistu: {cause}. Voit jatkaa peliä, mutta jos lopetat, muutokset menetetään.',
  },
}
