export const handling = {
  pickUp: {
    title: 'Ta upp högen?',
    whichTitle: 'Vilket kort tar du?',
    never: 'Du kan fortfarande lägga. Tar du upp får du {n} kort på handen, och turen går vidare.',
    optional:
      'Du kan fortfarande lägga. Tar du upp får du {n} kort på handen. Välj ett öppet kort om du vill ta med det.',
    required: 'Inget passar, så du tar upp {n} kort och dessutom ett av dina öppna.',
    yes: 'Ta upp ändå',
    no: 'Spela vidare',
  },
  stranding: {
    title: 'Du får inte gå ut på {card_a}',
    body: 'Ditt sista kort stannar på handen, och turen går vidare. | Ditt sista kort stannar på handen, och du tar upp {n} till. | Ditt sista kort stannar på handen, och du tar upp {n} till.',
    bodyOfSet: 'Lägg ett färre, annars stannar alla på handen och du tar upp högen.',
    yes: 'Lägg ändå',
    no: 'Tillbaka',
  },
  rearranging: { unfinished: 'Gör klart eller avbryt bytet först' },
  howMany: {
    outOfRange: 'Välj från {least} till {most}, eller tryck på Esc för att ta tillbaka korten',
  },
}
