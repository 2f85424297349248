export const trouble = {
  link: {
    connecting: 'Yhdistetään pöytään…',
    lost: 'Yhteys katkesi, joten näkymä voi olla vanhentunut. Yhdistetään uudelleen…',
    closed: 'Isäntä on sulkenut pöydän.',
    moved: 'Pöydällä on uusi isäntä. Siirrytään sinne…',
    closedForNow:
      'Isäntä on sulkenut pöydän. Se on tallennettu paikkoineen siltä varalta, että hän avaa sen uudelleen.',
    newTable: 'Pöytä, jossa olit, on suljettu, ja sen tilalla on uusi. Paikkasi ja pisteesi eivät siirry.',
    newPort:
      'Portti {formerPort} on käytössä, joten pöytä on siirtynyt porttiin {port}. Puhelimilla täytyy skannata koodi uudelleen ja pyytää paikat takaisin.',
    turnedAway: 'Pöytään tulee täältä liikaa yhteyksiä tai viestejä. Yritetään uudelleen…',
    replaced: 'Paikkasi on nyt auki toisessa ikkunassa.',
    needsCode: 'Tähän pöytään tarvitaan koodi.',
    removed: 'Isäntä on poistanut sinut tästä pöydästä.',
    needsApproval: 'Isäntää on pyydetty päästämään sinut takaisin…',
    unknownKey:
      'Tämä isäntä ei pysty todistamaan olevansa pöytä, jossa sinulla on paikka, joten sille ei ole kerrottu mitään.',
    askToReturn: 'Pyydä päästä takaisin',
    joinAnew: 'Unohda paikkani ja liity uudelleen',
    protocolMismatch: 'Pöydässä on eri Tens & Twos -versio. Voit pelata siinä selaimella: {url}',
    paused: 'Tauolla, kunnes joku pelaaja palaa',
    unsaved: 'Peliä ei voi tallentaa',
    playHere: 'Pelaa tässä',
    reload: 'Lataa uudelleen',
    slowInApp:
      'Pöytä osoitteessa {address} ei vastaa. Tarkista, että se on yhä auki ja että molemmat koneet ovat samassa verkossa.',
    slowInBrowser:
      'Sivu latautui, mutta yhteys osoitteeseen {address} ei aukea. Lataa sivu uudelleen, ota VPN tai iCloudin suojattu lähetys pois käytöstä tai kokeile toista selainta.',
  },
  help: {
    title: 'Eikö kukaan pääse mukaan?',
  },
  backup: {
    failed: 'Varaisäntä ei voinut jatkaa, joten pöytä pysyy täällä.',
  },
}
