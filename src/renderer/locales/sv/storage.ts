export const storage = {
  openFault: {
    saveInUse: 'En annan instans av Tens & Twos (process {pid}) använder det här bordet. Stäng den först.',
    notOnOffer: 'Det partiet är redan spelat, eller inte öppet för dig än.',
    portTaken: 'Port {port} och de följande är upptagna. Stäng några andra program och försök igen.',
    cannotListen: 'Det går inte att öppna ett bord på {host}: {cause}',
  },
  storage: {
    newer:
      '{path} sparades av en nyare version av Tens & Twos. Filen lämnas orörd, så att den versionen kan öppna den.',
    damaged: 'En sparad fil gick inte att läsa ({cause}). Den har lagts undan som {path}',
    readInPart:
      'En del av en sparad fil gick inte att läsa ({place}). Resten används, och filen finns kvar som den var i {path}',
    inBrowser:
      'En del av inställningarna i den här webbläsaren gick inte att läsa och har lagts undan. Resten används.',
    unsaved:
      'Det går inte att spara till {path}: {cause}. Du kan spela vidare, men avslutar du försvinner det som har ändrats.',
  },
}
