export const handling = {
  pickUp: {
    title: 'Stapel aufnehmen?',
    whichTitle: 'Welche Karte nimmst du?',
    never:
      'Du könntest noch legen. Wenn du aufnimmst, bekommst du {n} Karte auf die Hand, und dein Zug ist vorbei. | Du könntest noch legen. Wenn du aufnimmst, bekommst du {n} Karten auf die Hand, und dein Zug ist vorbei.',
    optional:
      'Du könntest noch legen. Wenn du aufnimmst, bekommst du {n} Karte auf die Hand. Soll eine offene Karte mit, wähle sie aus. | Du könntest noch legen. Wenn du aufnimmst, bekommst du {n} Karten auf die Hand. Soll eine offene Karte mit, wähle sie aus.',
    required:
      'Nichts passt. Du nimmst {n} Karte auf und dazu eine deiner offenen. | Nichts passt. Du nimmst {n} Karten auf und dazu eine deiner offenen.',
    yes: 'Trotzdem aufnehmen',
    no: 'Weiterspielen',
  },
  stranding: {
    title: 'Mit {card_dat} darfst du nicht ausmachen',
    body: 'Deine letzte Karte bleibt auf der Hand, und dein Zug ist vorbei. | Deine letzte Karte bleibt auf der Hand, und du nimmst {n} weitere auf. | Deine letzte Karte bleibt auf der Hand, und du nimmst {n} weitere auf.',
    bodyOfSet: 'Leg eine weniger, sonst bleiben alle auf der Hand und du nimmst den Stapel auf.',
    yes: 'Trotzdem legen',
    no: 'Zurück',
  },
  rearranging: { unfinished: 'Leg erst fertig um oder brich das Umlegen ab' },
  howMany: {
    outOfRange: 'Wähle {least} bis {most} oder nimm die Karten mit Esc zurück',
  },
}
