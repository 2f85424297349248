import type { BotLevel } from '@core/bots/shared/levels'
import type { Character, Reaction } from '@core/party/shared/characters'
import type { Refusal } from '@core/party/shared/messages'
import type { CardOption } from '@core/rules/card-options'
import type { Rank } from '@core/rules/cards'
import type { GalleryId } from '@core/rules/gallery'
import type { OptionName, Options } from '@core/rules/options'
import type { Power } from '@core/rules/power-table'
import type { PresetId } from '@core/rules/presets'
import { perLocale } from '../locale'
import { Noun, type Nouns } from '../noun'

const NUMERALS = { 2: '2', 3: '3', 4: '4', 5: '5', 6: '6', 7: '7', 8: '8', 9: '9', T: '10' }

/** What is said where an option has some value: a phrase in a lobby's summary, and a line on the Rules page. */
interface ValueWords {
  summary?: string
  rule?: string
}

/**
 * A switch is `on` or `off`, and so is a number: `on` is any but 0 that has no words of its own. The `note` says in the
 * editor what an option does. A choice needs none if the names of its values say it.
 */
type WordsFor<Value> = { label: string } & ([Value] extends [boolean]
  ? { note: string; on: ValueWords; off?: ValueWords }
  : [Value] extends [string]
    ? { note?: string } & Record<Value, ValueWords & { name: string }>
    : { note: string } & Partial<Record<number | 'on', ValueWords>>)

/** `name` follows a card's name, `summary` goes in a lobby's three lines, and `rule` on the Rules page. */
type PowerWords = Record<'name' | 'summary' | 'rule' | 'tip', string>

/** The messages that come with the page. They count towards a phone's first download. */
export const first = {
  // --- Cards and places ---
  card: {
    name: '{rank_name} of {suit}',
    XR: 'red joker',
    XB: 'black joker',
    faceDown: 'face-down card {number}',
    stack: '{card}, and {n} more',
    powered: '{card}, {power}',
    poweredStack: '{card}, and {n} more, {power}',
    cards: '{n} card | {n} cards',
    suit: { C: 'clubs', D: 'diamonds', H: 'hearts', S: 'spades' },
    rank: { ...NUMERALS, J: 'jack', Q: 'queen', K: 'king', A: 'ace', X: 'joker' },
    index: { ...NUMERALS, J: 'J', Q: 'Q', K: 'K', A: 'A', X: 'Jkr' },
    many: {
      2: '2s',
      3: '3s',
      4: '4s',
      5: '5s',
      6: '6s',
      7: '7s',
      8: '8s',
      9: '9s',
      T: '10s',
      J: 'jacks',
      Q: 'queens',
      K: 'kings',
      A: 'aces',
      X: 'jokers',
    },
  },
  place: '{place_nth}',

  // --- The screens around a game, from the welcome to the lobby ---
  between: { sentences: ' ', phrases: ', ', labels: ' · ', spoken: '. ' },
  app: {
    title: 'Tens & Twos',
    titleInTurn: 'Your turn · Tens & Twos',
    tens: 'Tens',
    twos: 'Twos',
    tagline: 'Lose your cards. Keep your friends.',
    close: 'Close',
    cancel: 'Cancel',
    back: 'Back',
    dismiss: 'Dismiss',
    notices: 'Notices',
    notLoaded: 'That could not be fetched from the host. Reload this page, and try again.',
  },
  home: {
    soloName: 'Player',
    dailyTable: 'Daily deal',
    ladderTable: 'Ladder',
    soloTable: 'Solo game',
    servedTable: 'Party table',
    tableName: '{name}’s table',
  },
  pass: { title: 'Pass and play' },
  name: {
    label: 'Your name',
    blank: '(no name)',
    quoted: '“{name}”',
    // The mark goes first, where clipping a long name cannot take it away.
    namesake: '({number}) {name}',
  },
  join: {
    join: 'Join',
    watch: 'Watch',
    openInBrowser: 'Open in a browser',
  },
  welcome: {
    players: 'nobody seated yet | {n} player | {n} players',
    back: 'Already had a seat? Ask for it back.',
    locked: 'locked',
    playing: 'game under way',
    elsewhere: 'You have a seat here as {name}, in another tab. Join brings it to this one.',
    otherDevice: 'Another device has your seat as {name}. Join brings it back to this one.',
    iAm: 'I am {name}',
    regulars: 'Been here before?',
  },
  code: {
    label: 'Table code',
    note: 'It is on the host’s screen, under the address.',
    incomplete: 'Type the six letters of the code.',
    wrong: 'That is not this table’s code. It may have changed.',
    wait: 'Too many wrong codes. Try again in {seconds} s.',
    change: 'Change the code',
  },
  deserted: {
    note: 'The players of this table have been gone for ten minutes. Starting afresh sets their game and their score aside.',
    start: 'Start afresh',
  },
  claim: {
    label: 'A request for a seat',
    question: {
      cards: '{asker} asks for the seat of {name}, as their own. They would see its cards.',
      place:
        '{asker} asks for the name and score of {name}, as their own. They would see no cards until the next deal.',
      entry: 'You removed {name}. Someone at their address ({address}) asks to be let back in.',
    },
    named: '{name} ({address})',
    nameless: 'An unnamed device ({address})',
    approve: 'Give it back',
    letIn: 'Let them in',
    refuse: 'Refuse',
    waiting:
      'Asking for the seat of {name}. The host, or another player if it is the host’s seat, has to approve…',
    failed: 'That seat was not given back to you.',
  },
  lobby: {
    timer: 'Turn timer: {seconds} seconds',
    label: 'Lobby',
    players: 'Players',
    seatCount: 'Players · {count} of {limit}',
    nobody: 'Nobody has sat down yet.',
    you: 'You',
    host: 'Host',
    backup: 'Backup',
    backupBehind: 'Backup (behind)',
    bot: '{level} bot',
    nextGame: 'In the next game',
    asking: 'Asking for a seat back',
    addBot: 'Add bot',
    levelOf: 'Level of {name}',
    remove: 'Remove {name}',
    assist: 'Hints and no timer for {name}',
    assisted: 'Hints, no timer',
    handToBot: 'Let a bot play for {name}',
    thatIsMe: 'That’s me',
    sitDown: 'Take a seat',
    sitOut: 'Just watch',
    readRules: 'Read the rules',
    crowded:
      'With {players} players there are cards for only {cards} face down and {cards} face up each, not {usual}.',
    start: 'Start game',
    waitingFor: 'Waiting for {name} to deal',
    closed: 'The table is closed',
    waitingForHost: 'Waiting for the host to deal',
  },
  deal: {
    split: 'Split into tables',
    round: 'Next round',
    finals: 'Deal the finals',
    even: '{tables} tables of {most}',
    uneven: '{tables} tables of {least} or {most}',
    oneTable: 'One big table',
  },
  invite: {
    title: 'Invite the room',
    scan: 'Scan with a phone, or open this in any browser:',
    lockedTitle: 'Locked',
    locked: 'The table is locked, so nobody new can sit down.',
    scanToWatch: 'Nobody new can sit down. To watch, or to get a seat back:',
    qr: 'QR code for {url}',
    enlarge: 'Enlarge the code for joining',
    network: 'Network',
    steps: { wifi: '1. Join the Wi-Fi', game: '2. Join the game' },
    wifiQr: 'Wi-Fi code for {name}',
  },
  wifi: {
    title: 'Wi-Fi code',
    name: 'Network name',
    password: 'Password',
  },
  options: {
    title: 'Table options',
    timer: 'Turn timer',
    off: 'Off',
    seconds: '{seconds} seconds',
    standIns: 'Stand-ins',
    standInsNote: 'A bot plays for anyone away for a minute',
    locked: 'Lock the table',
    lockedNote: 'Nobody new can sit down',
    open: 'Open table',
    openNote: 'Anyone on the network gets in, with no code',
    hints: 'Hints',
    hintsNote: 'Players may ask for the best bot’s move',
    abandon: 'Abandon this game',
  },
  level: {
    easy: 'Easy',
    normal: 'Normal',
    hard: 'Hard',
    expert: 'Expert',
    master: 'Master',
  } satisfies Record<BotLevel, string>,
  speed: { label: 'Bot speed', relaxed: 'Relaxed', normal: 'Normal', fast: 'Fast', instant: 'Instant' },
  language: { label: 'Language', system: 'Device’s language' },
  learn: { title: 'Learn to play' },
  bar: { label: 'Table menu', leave: 'Leave', table: 'Players and table', mute: 'Mute', unmute: 'Unmute' },
  visit: {
    covered: 'A bot is playing your cards.',
    takeBack: 'I’m back',
    dealtIn: 'You’re watching this one, and will be dealt into the next.',
  },
  television: {
    noParty: 'Host or join a game first.',
    blocked: 'The browser has blocked the new window. Allow pop-ups for this page.',
  },
  tables: {
    numbered: 'Table {n}',
    with: 'With {names}',
    stake: { title: 'For the title', hat: 'For the hat' },
    names: {
      ruby: 'Ruby',
      sapphire: 'Sapphire',
      amber: 'Amber',
      emerald: 'Emerald',
      amethyst: 'Amethyst',
      pearl: 'Pearl',
      coral: 'Coral',
      turquoise: 'Turquoise',
      copper: 'Copper',
      silver: 'Silver',
    },
  },
  news: {
    timeCalled: 'Time was called, so bots finished this game.',
    abandoned: 'The game was abandoned. Nobody wins it.',
    unlocked: 'The table has been unlocked, since everyone had gone.',
    timedOut: {
      you: 'Your time ran out, so a bot moved for you.',
      other: 'Time ran out, so a bot moved for {name}.',
    },
    newOwner: { you: 'You are the host now: you deal, and run the table.', other: '{name} is the host now.' },
    seatGiven: '{asker} has been given the seat of {name}, and sees its cards.',
    placeGiven: '{asker} has been given the name and score of {name}.',
    placeIsYours:
      'You have your name and score back. Cards stay with the device that they were dealt to, so a bot finishes this game.',
    seatReturned: 'The seat of {name} is back on the device that first had it.',
    removed: 'You no longer have a seat: the host has removed you.',
    crowdedOut:
      'You no longer have a seat: the table filled up, and someone else needed it. Your wins are kept.',
    startedAfresh: 'You no longer have a seat: the table was started afresh while everyone was away.',
    seatTaken: 'You no longer have a seat. {asker} asked for it while you were away, and was given it.',
  },
  settings: {
    title: 'Settings',
  },
  leaving: {
    role: 'You also stop being the host.',
    locked: 'The table is locked, so you cannot sit down again until it is unlocked.',
  },
  ask: {
    replace: {
      title: 'Start a new game?',
      body: 'Your unfinished game will be thrown away.',
      yes: 'Start a new game',
    },
    close: {
      title: 'Close the table?',
      body: 'Others are at your table, and cannot play while it is closed. The game and the score are saved.',
      yes: 'Close the table',
    },
    replaceHostedGame: {
      title: 'Start a new table?',
      body: 'Your last table has an unfinished game. A new one throws that away, with its guests’ seats and the score.',
      yes: 'Start a new table',
      no: 'Resume it',
    },
    replaceEvening: {
      title: 'Start a new table?',
      body: 'Your last table can be resumed, with its guests’ seats and the score. A new one throws those away.',
      yes: 'Start a new table',
      no: 'Resume it',
    },
    away: {
      title: 'Deal without those who are away?',
      body: 'Away for a minute or more: {names}. Whoever is left out keeps their score, and is dealt in again once they are back.',
      yes: 'Deal without them',
      no: 'Deal them in',
    },
    leftOut: {
      title: 'Not everyone has a seat',
      body: 'These rules have no cards for {names}. This would make room for everyone: {changes}.',
      yes: 'Make room and deal',
      no: 'Deal without them',
    },
    leave: {
      title: 'Leave the table?',
      body: 'You give up your seat, and a bot plays out your cards.',
      yes: 'Leave for good',
    },
    leaveSeat: { title: 'Leave the table?', body: 'You give up your seat there.', yes: 'Leave for good' },
    leaveOut: {
      title: 'Leave the table?',
      body: 'You give up your seat for the next game.',
      yes: 'Leave for good',
    },
    leaveForNow: {
      title: 'Leave the table?',
      body: 'You go back to the home screen, and lose nothing.',
      yes: 'Leave',
    },
    stopWatching: { title: 'Stop watching?', body: 'The game goes on without you.', yes: 'Stop watching' },
    leaveEarly: {
      title: 'Leave before the end?',
      body: 'Your place counts at this table either way, but the game goes into your History only if you stay.',
      yes: 'Leave for good',
    },
    leaveUnsaved: {
      title: 'Leave, and lose this game?',
      body: 'The disk is not taking the save, so all that has happened since it last did would be lost.',
      yes: 'Leave anyway',
      cancel: 'Keep playing',
    },
    newCode: {
      title: 'Change the code?',
      body: 'Everyone who is already in stays in. Anyone new needs the new code.',
      yes: 'Change the code',
    },
    remove: {
      title: 'Remove {name}?',
      body: 'They lose their seat, and can come back only if you let them. In a game, a bot plays out their cards.',
      yes: 'Remove',
    },
    replaceRules: {
      title: 'Replace {name}?',
      body: 'You already have other rules under that name.',
      yes: 'Replace',
    },
    discardRules: {
      title: 'Give up these house rules?',
      body: 'The table’s rules are not saved among your rule sets.',
      yes: 'Change the rules',
    },
    toFinals: {
      title: 'End with the finals?',
      body: 'One more round decides the title and the hat, and then the evening is over.',
      yes: 'To the finals',
    },
    endEvening: {
      title: 'End the evening?',
      body: 'The standings become final, and the next game starts everyone from nothing.',
      yes: 'End it',
    },
    discardEdits: {
      title: 'Discard your edits?',
      body: 'The rules in the editor are neither in use nor saved.',
      yes: 'Discard',
      cancel: 'Keep editing',
    },
    forgetRules: {
      title: 'Delete {name}?',
      body: 'Games that were played by these rules stay in the history.',
      yes: 'Delete',
    },
    importBook: {
      title: 'Add {file} to your regulars?',
      body: 'Its evenings join the ones in your book, and cannot be taken out again.',
      yes: 'Add them',
    },
    callTime: {
      title: 'Call time on {table}?',
      body: 'Bots finish that game at once, and its result counts.',
      yes: 'Call time',
    },
    giveUpDaily: {
      title: 'Give up this deal?',
      body: 'There is no second try, and your streak ends.',
      yes: 'Give up',
    },
    giveUpLadder: { title: 'Give up this game?', body: 'It is rated as last place.', yes: 'Give up' },
    abandon: {
      title: 'Abandon this game?',
      body: 'Nobody wins it, and everyone goes back to the lobby.',
      yes: 'Abandon',
    },
    back: {
      title: 'Is that your seat?',
      body: '{name} already has a seat here, and is away.',
      yes: 'Ask for it back',
      no: 'No, I’m new',
    },
    handOver: {
      title: 'Hand the table over?',
      body: 'The others can play on at the backup’s computer. Your seat is kept, and a bot plays for you.',
      yes: 'Hand over',
      no: 'Close the table',
    },
    forget: {
      title: 'Forget {name}?',
      body: 'Their name and figures leave the book and all that you export from it. The games stay in History.',
      yes: 'Forget',
    },
  },

  // --- The table ---
  table: {
    replayed: { hand: 'Hand', faceUp: 'Face-up cards', faceDown: 'Face-down cards' },
    yourHand: 'Your hand',
    yourFaceUp: 'Your face-up cards',
    yourFaceDown: 'Your face-down cards',
    deck: 'Deck',
    pile: 'Pile',
    burned: 'Burned',
    pileLabel: 'The pile is empty | The pile: {cards} | The pile has {count} cards. From the top: {cards}',
    yourTurn: 'Your turn',
    toPlay: '{name} to play',
    arrange: 'Set your table',
    arranging: 'Waiting for everyone to be ready',
    picking: '{name} is picking',
    flipping: 'A blind flip…',
    over: 'Game over',
    demand: {
      any: 'any card fits',
      higher: '{rank_bound} or higher',
      lower: '{rank_bound} or lower',
      ace: 'an ace to match',
      but: '{demand}, no {barred_many}',
    },
    do: {
      hand: {
        any: 'Play any card',
        higher: 'Play {rank_bound} or higher',
        lower: 'Play {rank_bound} or lower',
        ace: 'Play an ace',
      },
      faceUp: {
        any: 'Play any face-up card',
        higher: 'Play {rank_bound} or higher from the table',
        lower: 'Play {rank_bound} or lower from the table',
        ace: 'Play an ace from the table',
      },
      wild: 'Play a wild {wilds_name}: it goes on anything',
      wildHere: 'Play a wild {wilds_name}',
      but: '{advice}, but no {barred_name}',
      give: 'Pick who gets the pile',
      target: 'Pick who plays next',
      aceOrWild: 'Play an ace, or a wild {wilds_name}',
      lead: 'Lead with {card_a}',
      flip: 'Flip a face-down card',
      notLast: {
        keepOne: 'You can’t go out on {card_a}: keep one back',
        pickUp: 'You can’t go out on {card_a}: pick up',
        forced: 'You can’t go out on {card_a}: it will come back',
      },
      drawOrPickUp: 'Nothing fits: draw, or pick up',
      pickUp: 'Nothing fits: pick up',
    },
    order: {
      next: 'Next',
      you: 'You',
      clockwise: 'Play runs clockwise',
      anticlockwise: 'Play runs anticlockwise',
    },
    pick: {
      give: { tag: 'Give', label: 'Give the pile to {name}' },
      target: { tag: 'Pick', label: 'Make {name} play next' },
    },
    swapAny: 'Swap cards if you like',
    swapWith: 'Swap it with which?',
    layMore: 'Lay {n} more face up',
    seconds: '{seconds} s',
    ready: 'Ready',
    draw: 'Draw',
    pickUp: 'Pick up',
    rearrange: 'Rearrange',
    quickDraw: 'Quick draw',
    cutIn: 'Cut in',
    throwNow: 'You can throw in now. Press F.',
    howMany: 'How many?',
    playSome: 'Play {count}',
    playBoth: 'Play both',
    playAll: 'Play all {count}',
    cue: {
      burn: 'Burn!',
      fourOfAKind: '{run:3=Three|5=Five|Four} of a kind!',
      reset: 'Reset!',
      skip: 'Skipped!',
      reverse: 'Reverse!',
      lower: 'Go lower!',
      mirror: 'See-through!',
      wrap: 'A gift!',
      give: 'A gift of {n}!',
      target: 'Picked!',
      again: 'Again!',
      wild: 'Wild!',
      groan: '{n} cards!',
      stranded: 'Not out!',
    },
    lastFlip: { own: 'Your last card', other: 'The last card of {name}' },
    finalMove: 'The final move',
    heap: {
      pile: {
        open: 'Look through the pile',
        title: 'The pile',
        order: 'The pile is empty. | There is one card. | There are {n} cards, shown from the top down.',
      },
      burned: {
        open: 'Look through the burned cards',
        title: 'Burned cards',
        order:
          'Nothing has been burned. | One card is out of the game. | {n} cards are out of the game, shown by rank.',
      },
    },
    fits: 'It fits!',
    noLuck: 'No luck',
    notLast: 'Not as a last card',
    out: 'You are out, in {place_nth} place',
    skipBots: 'Skip the wait',
  },
  seat: {
    hand: '{n} card in hand | {n} cards in hand',
    tableCards: 'Face up: {faceUp}. Face down: {faceDown}.',
    faceDownOnly: 'Face up: none. Face down: {faceDown}.',
    spoken: {
      hand: '{n} card in hand. | {n} cards in hand.',
      onTable: 'On the table: {faceUp} face up, {faceDown} face down.',
      playing: 'Playing.',
      next: 'Next.',
      lastCard: 'On their last card.',
    },
    lastCard: 'Last card',
    lastCardBrief: 'Last',
    onLastCard: { own: 'You are on your last card.', other: '{name} is on their last card.' },
    next: 'Next',
    ready: 'Ready',
    away: 'Away',
    standIn: 'Bot standing in',
    left: 'Left: a bot plays on',
  },
  tip: {
    dismiss: 'Dismiss the tip',
    arrange: 'Face-up cards are played late, so keep good ones there. Choose a card to move it.',
    stack: 'Keep good cards face up for later. Cards of one rank can share a place.',
    swap: 'Your best cards are now face up, for later. Choose a card to swap it back.',
    aim: 'The aim is to get rid of all your cards: hand, then face up, then face down.',
    play: 'The aim is to get rid of all your cards. Choose a raised card to play it.',
    set: 'Cards of one rank can go down together. Choose one, then say how many.',
    stuck: 'Picking up puts the whole pile in your hand, and ends your turn.',
    penalty: 'Pick up the pile, and one face-up card with it.',
    chanceDraw: 'Draw a card, and take the pile if it does not fit.',
    chanceFlip: 'Draw turns the deck’s top card onto the pile. If it does not fit, you take the pile.',
    give: 'Choose the seat of whoever is to pick up the pile. The one with fewest cards is the danger.',
    target: 'Choose the seat of whoever is to answer your card. Play goes on from there.',
    withHand: 'Your face-up cards of this rank may go down with the last of your hand.',
    quickDraw: 'You drew the rank you just played. Throw it in before anyone moves!',
    cutIn: 'You can finish {run:3=three|5=five|four} of a kind. Cut in, and burn it!',
    faceUp: 'Your hand is gone. Now play from your face-up cards.',
    faceDown: 'Flip any card, blind. If it does not fit, you take the pile.',
    rearrange: 'Before you play this turn, Rearrange lets you swap cards between hand and table.',
  },
  results: {
    wins: '{n} win | {n} wins',
  },

  // --- Picking up and choosing cards ---
  pickUp: {
    title: 'Take the pile?',
    whichTitle: 'Take which card?',
    never:
      'You could still play. Picking up puts {n} card in your hand and ends your turn. | You could still play. Picking up puts {n} cards in your hand and ends your turn.',
    optional:
      'You could still play. Picking up puts {n} card in your hand. To take a face-up card along, choose it. | You could still play. Picking up puts {n} cards in your hand. To take a face-up card along, choose it.',
    required:
      'Nothing fits, so one face-up card joins the {n} card that you pick up. | Nothing fits, so one face-up card joins the {n} cards that you pick up.',
    yes: 'Pick up anyway',
    no: 'Keep playing',
  },
  stranding: {
    title: 'You can’t go out on {card_a}',
    body: 'Your last card stays in your hand, and your turn ends. | Your last card stays in your hand, and you pick up {n} more. | Your last card stays in your hand, and you pick up {n} more.',
    bodyOfSet: 'Play one fewer, or they all stay in your hand and you pick up the pile.',
    yes: 'Play anyway',
    no: 'Go back',
  },
  rearranging: { unfinished: 'Finish or cancel your rearrangement first' },
  howMany: {
    outOfRange: 'Choose from {least} to {most}, or press Esc to put the cards back',
  },

  // --- The log of moves ---
  log: {
    title: 'Moves',
    showAll: 'Show earlier moves',
    you: {
      dealt: 'You dealt.',
      arranged: 'You are ready.',
      rearranged: 'You rearranged your face-up cards.',
      started: 'You start.',
      inTurn: 'You played {cards_a}.',
      quickDraw: 'You quick-drew {cards_a}.',
      cutIn: 'You cut in with {cards_a}.',
      flipped: 'You flipped {card_a}, and it fits.',
      flippedBadly: 'You flipped {card_a}. No luck.',
      drew: 'You drew {card_a}, and it fits.',
      drewBadly: 'You drew {card_a}. No luck.',
      drewUnseen: 'You drew a chance card, and it fits.',
      drewUnseenBadly: 'You drew a chance card. No luck.',
      pickedUp: 'You picked up {n} card. | You picked up {n} cards.',
      pickedUpWith:
        'You picked up {n} card, including {card_a} from the table. | You picked up {n} cards, including {card_a} from the table.',
      withFaceUp: 'You played {cards_a}, {fromTable_word} from the table.',
      stranded: 'You can’t go out on {cards_a}.',
      flippedLast: 'You flipped {card_a}, and can’t go out on it.',
      chanceFlipped: 'You turned {card_a} from the deck, and it fits.',
      chanceFlippedBadly: 'You turned {card_a} from the deck. No luck.',
      gave: 'You gave {n} card to {other}. | You gave {n} cards to {other}.',
      targeted: 'You picked {other} to play next.',
      playsAgain: 'Play again.',
      wentOut: 'You are out, in {place_nth} place.',
      drewSeen: 'You drew {card_a} from the bottom of the deck.',
      leads: 'You played last, so you lead.',
      tookFaceUp: 'Your face-up cards come into your hand.',
    },
    other: {
      dealt: '{name} dealt.',
      arranged: '{name} is ready.',
      rearranged: '{name} rearranged their face-up cards.',
      started: '{name} starts.',
      inTurn: '{name} played {cards_a}.',
      quickDraw: '{name} quick-drew {cards_a}.',
      cutIn: '{name} cut in with {cards_a}.',
      flipped: '{name} flipped {card_a}, and it fits.',
      flippedBadly: '{name} flipped {card_a}. No luck.',
      drew: '{name} drew {card_a}, and it fits.',
      drewBadly: '{name} drew {card_a}. No luck.',
      drewUnseen: '{name} drew a chance card, and it fits.',
      drewUnseenBadly: '{name} drew a chance card. No luck.',
      pickedUp: '{name} picked up {n} card. | {name} picked up {n} cards.',
      pickedUpWith:
        '{name} picked up {n} card, including {card_a} from the table. | {name} picked up {n} cards, including {card_a} from the table.',
      withFaceUp: '{name} played {cards_a}, {fromTable_word} from the table.',
      stranded: '{name} can’t go out on {cards_a}.',
      flippedLast: '{name} flipped {card_a}, and can’t go out on it.',
      chanceFlipped: '{name} turned {card_a} from the deck, and it fits.',
      chanceFlippedBadly: '{name} turned {card_a} from the deck. No luck.',
      gave: '{name} gave {n} card to {other}. | {name} gave {n} cards to {other}.',
      targeted: '{name} picked {other} to play next.',
      playsAgain: 'They play again.',
      wentOut: '{name} is out, in {place_nth} place.',
      drewSeen: '{name} drew {card_a} from the bottom of the deck.',
      leads: '{name} played last, and so leads.',
      tookFaceUp: '{name} takes their face-up cards into their hand.',
    },
    toYou: {
      gave: '{name} gave you {n} card. | {name} gave you {n} cards.',
      targeted: '{name} picked you to play next.',
    },
    spent: 'It leaves the game. | They leave the game.',
    power: 'The pile burned.',
    fourOfAKind: '{run:3=Three|5=Five|Four} of a kind burned {n} cards.',
    skipped: 'That skips {names}.',
    skippedYou: 'That skips you.',
    skippedYouToo: 'That skips {names}, and you too.',
    seeThrough: 'The card beneath still counts.',
    lower: 'The next card must be {card_a} or lower.',
    reversed: 'Play changes direction.',
    ended: 'The game is over.',
    stalemate: 'Stalemate: the game is over.',
    deadlock: 'Nobody can go out, so the game is over.',
    startCard: {
      turned: '{card_A} from the deck begins the pile.',
      under: 'Wild, so put under the deck: {card_a}.',
      noDeck: 'The deal used up the deck, so no card begins the pile.',
      onlyWild: 'The deck has only wild cards, so no card begins the pile.',
    },
  },

  // --- Why a move or a request was refused ---
  refusal: {
    noSuchSeat: 'There is no such seat',
    gameOver: 'The game is over',
    stillArranging: 'Wait until everyone is ready',
    alreadyOut: 'You are already out',
    notYourTurn: 'Wait for your turn',
    noCards: 'Choose a card first',
    mixedRanks: 'Cards played together must be of one rank',
    notYourCards: 'You no longer have that card',
    handFirst: 'Play out your hand first',
    faceUpFirst: 'Play your face-up cards first',
    tooLow: 'That card is too low',
    tooHigh: 'That card is too high',
    mustLeadLowest: 'The game opens with your lowest card',
    noSuchCard: 'That card has gone',
    emptyPile: 'There is nothing to pick up',
    mustPlay: 'You have a card that fits, so you must play',
    mustFlip: 'You must flip a face-down card',
    nameFaceUpCard: 'Choose a face-up card to take with the pile',
    noFaceUpCardDue: 'No face-up card comes with this pile',
    noChanceDraw: 'These rules have no chance draw',
    emptyDeck: 'The deck is empty',
    alreadyArranged: 'Your face-up cards are already set',
    cannotRearrange: 'You can’t rearrange now',
    tooFewFaceUp: 'Lay more cards face up',
    tooManyFaceUp: 'That is too many face-up cards',
    tooManyRanks: 'Only cards of one rank can share a place',
    throwInInTurn: 'It is your turn: just play the card',
    cannotThrowIn: 'You have nothing to throw in right now',
    barred: 'These rules bar that card from this pile',
    notLast: 'Nobody goes out on that rank',
    pickFirst: 'An opponent has to be picked first',
    nothingToPick: 'There is nobody to pick right now',
    notAnOpponent: 'Pick an opponent who is still in',

    malformed: 'The host did not understand that',
    helloFirst: 'Not connected yet. Try again in a moment',
    hostFault: 'Something went wrong at the host. Nothing has changed',
    nameMissing: 'Type a name first',
    nameTooLong: 'A name can have at most {limit} characters',
    nameNotText: 'A name must be one line of ordinary text',
    nameTaken: 'That name is already in use here. Add an initial',
    tableFull: 'The table is full',
    tableLocked: 'The host has locked the table. You can still watch',
    needsApproval: 'The host has to let you in first, and has been asked',
    notDeserted: 'This table is still in use',
    ownerOnly: 'Only the host can do that',
    notSeated: 'You have no seat in this game',
    alreadySeated: 'You already have a seat',
    seatInUse: 'That player is connected, so their seat is taken',
    noSuchPlayer: 'That player is no longer at the table',
    noSuchClaim: 'That request has been withdrawn',
    ownClaim: 'Someone else at the table has to answer your request',
    ownScreens: 'At this table everyone plays on a screen of their own.',
    noStandIns: 'No bot stands in for you in solo play',
    gameInProgress: 'That has to wait until the game is over',
    noGame: 'No game is being played',
    tooFewPlayers: 'A game needs two players. Add a bot, or wait for a guest',
    tooManyPeople: 'Those rules don’t have enough cards for everyone here',
    tooOften: 'That was too often. Try again in a moment',
    noHints: 'The host has not turned hints on',
    nothingToDecide: 'Ask for a hint on your turn',
    noTakeBack: 'There is no move to take back',
    setGame: 'This game has to be played as it was set',
    needsApp: 'A backup must be here, in the app',
    noBackup: 'The backup is out of reach',
    moving: 'Wait while the table moves',
    noSuchTable: 'There is no such table in this round',
    stillPlaying: 'Play your own cards first',
    noPrediction: 'It is too late to predict this game',
    tooLate: 'Too late: the game has moved on',

    offline: 'Not connected. Reconnecting…',
    faceDownStays: 'Face-down cards stay where they are',
    unknown: 'The host refused that ({code})',
    tooManyNotLast:
      'These rules forbid going out on more than {most} ranks, so no game would end. Allow some in House rules',
    noSkipping: 'The bots can be hurried only in solo play',
    notYourForfeit: 'That forfeit is someone else’s',
    tooManyForfeits: 'That list has too many forfeits',
    forfeitTooLong: 'One of the forfeits is too long',
    notShared: 'Nobody else can join this table',
    noBook: 'This table keeps no book of regulars',
  } satisfies Record<Refusal | 'offline' | 'faceDownStays' | 'unknown', string>,
  because: {
    tooLow: "{card_A} can't go on {top_a}",
    tooHigh: "{card_A} can't go on {top_a}: play lower",
    barred: "In these rules, {card_a} can't go on {top_a}",
    mustLeadLowest: 'The game opens with your lowest card: {card_a}',
    tooFewFaceUp: 'Lay {count} cards face up first',
  },

  // --- History, replays and hints ---
  history: {
    title: 'History',
    open: 'Open a record',
    empty: 'Every game that you finish is kept here, to replay and review.',
    games: 'Games',
    more: 'Show older games',
    placeAmong: '{place} of {players}',
    standing: '{place}. {name}',
    dealtHere: 'A new game has been dealt.',
    watched: 'Watched',
    dealt: 'A new game has been dealt. History keeps your place.',
    yourTurn: 'It is your turn at the table.',
    backToTable: 'Back to the table',
    statistics: 'Statistics',
    against: 'Against',
    people: 'People',
    bots: '{level} bots',
    won: 'Won',
    byChance: 'By luck',
    note: '“By luck” is the share that equal players would win at tables of those sizes. Mixed bots count as the strongest. Over fewer than 50 games, a gap of 10 points is still often luck.',
  },
  replay: {
    zone: { hand: 'Hand', faceDown: 'Blind' },
    held: {
      hand: 'Hand: none | Hand: {cards} | Hand: {cards}',
      faceDown: 'Blind: none | Blind: {cards} | Blind: {cards}',
    },
  },
  review: { start: 'Review', thisGame: 'This game' },
  hint: {
    ask: 'Hint',
    chance: 'Chance of winning: {chance}.',
    aheadOf: 'Expect to beat {share} of the others.',
    none: 'There is no move to suggest here.',
  },
  move: {
    made: {
      arrange: 'Lay {cards_name} face up',
      play: 'Play {cards_a}',
      throwIn: 'Throw in {cards_a}',
      pickUp: 'Pick up',
      pickUpWith: 'Pick up, with {card_a}',
      flip: 'Flip a card',
      draw: 'Draw',
      pick: 'Pick {name}',
    },
    best: {
      arrange: 'Better: lay {cards_name} face up',
      play: 'Better: play {cards_a}',
      throwIn: 'Better: throw in {cards_a}',
      pickUp: 'Better: pick up',
      pickUpWith: 'Better: pick up, with {card_a}',
      flip: 'Better: flip a card',
      draw: 'Better: draw',
      pick: 'Better: pick {name}',
    },
    /** `level` is the bot that gives hints, as named under `level`. */
    advised: {
      arrange: '{level} would lay {cards_name} face up.',
      play: '{level} would play {cards_a}.',
      throwIn: '{level} would throw in {cards_a}.',
      pickUp: '{level} would pick up.',
      pickUpWith: '{level} would pick up, with {card_a}.',
      flip: '{level} would flip a card.',
      draw: '{level} would draw.',
      pick: '{level} would pick {name}.',
    },
  },

  // --- The evening, reactions and pauses ---
  evening: {
    button: 'Evening: {progress}',
    progress: {
      endless: 'endless | {n} game so far | {n} games so far',
      games: '{played} of {games} games played',
      roundsSoFar: '{n} round so far | {n} rounds so far',
      rounds: '{played} of {games} rounds played',
      finals: 'the finals',
      points: 'first to {points} points',
      over: 'over',
    },
  },
  react: {
    title: 'React',
    label: 'Reactions',
    shown: 'Show reactions',
    watcher: 'A watcher',
    spoken: '{name}: {reaction}',
    words: {
      happy: 'Happy',
      laughing: 'Laughing',
      smug: 'Smug',
      shocked: 'Shocked',
      sad: 'Sad',
      angry: 'Angry',
      wellPlayed: 'Well played',
      ouch: 'Ouch!',
      sorry: 'Sorry!',
      thanks: 'Thanks a lot',
      hurryUp: 'Any time now',
      oneMore: 'One more!',
    } satisfies Record<Reaction, string>,
  },
  pause: {
    title: 'Pause',
    byYou: 'You have paused the game.',
    byThem: '{name} has paused the game.',
    byHost: 'The host has paused the game.',
    resume: 'Carry on',
  },

  // --- Characters and seating ---
  character: {
    fool: 'Idiot',
    wearsHat: 'Wears the fool’s hat: {title}',
    label: 'Your character',
    choose: 'Choose a character',
    change: 'Change your character',
    done: 'Done',
    initial: 'Initial',
    names: {
      otter: 'Otter',
      magpie: 'Magpie',
      badger: 'Badger',
      heron: 'Heron',
      lynx: 'Lynx',
      puffin: 'Puffin',
      marten: 'Marten',
      wren: 'Wren',
      stoat: 'Stoat',
      ibex: 'Ibex',
      fox: 'Fox',
      hare: 'Hare',
    } satisfies Record<Character, string>,
  },
  seating: {
    order: 'Order seats',
    done: 'Done',
    how: 'Play goes down the list. Match it to the room.',
    shuffle: 'Shuffle',
    shuffled: 'The seats have been shuffled.',
    up: 'Move {name} up',
    down: 'Move {name} down',
    moved: '{name} is in seat {seat} of {count}.',
    showRoom: 'Show the room',
    showControls: 'Show the controls',
  },

  // --- Rule sets ---
  rules: {
    title: 'Rules',
    set: 'Rule set',
    names: {
      'tens-and-twos': "10's & 2's",
      'four-down': 'Four Down',
      idiot: 'Idiot',
      classic: 'Classic',
      party: 'Party',
      shithead: 'Shithead',
      backpacker: 'Backpacker',
      palace: 'Palace',
      vandtia: 'Vändtia',
      'norwegian-idiot': 'Norwegian Idiot',
      'low-fives': 'Low Fives',
      'zweeds-pesten': 'Zweeds pesten',
      danish: 'Danish',
      'jokers-gift': "Joker's Gift",
    } satisfies Record<PresetId | GalleryId, string>,
    changed: '{name}, house rules',
    noPowers: 'no special cards',
    decks: { 1: 'one deck', 2: 'two decks', jokers: 'jokers' },
    apart: {
      'tens-and-twos': 'Quick draw, no swap',
      'four-down': 'Four face down, 2s burn',
      idiot: 'Seven cards in hand',
      shithead: 'Swap, last one loses',
      palace: '7s force lower',
      vandtia: 'Draw when stuck',
      'norwegian-idiot': 'Gamble on the deck',
      'zweeds-pesten': '3s burn',
      danish: 'Aces attack',
    },
  },
  gallery: {
    open: 'More…',
    label: 'More rule sets',
    labelChosen: '{name}. More rule sets',
  },

  // --- House rules ---
  editor: {
    title: 'House rules',
    changes: 'Changed from {preset}',
  },
  change: {
    on: 'on',
    off: 'off',
    noPower: 'no power',
    line: '{label}: {now} (usually {before})',
  },
  room: {
    short:
      'The table is full: these rules have no cards for one more person. | The table is full: these rules have no cards for {n} more people.',
    offer: 'Make room: {changes}',
    decks: 'two decks',
    tableCards: '{tableCards} face-down cards',
    handSize: '{handSize} cards in hand',
    none: 'No room yet',
    extraCards: 'fewer extra cards',
  },
  file: {
    fault: '{file} cannot be opened: {cause}',
  },

  // --- Rule options ---
  option: {
    decks: { label: 'Decks', 2: { summary: 'two decks' }, note: 'A second deck seats more players' },
    handSize: { label: 'Cards in hand', note: 'You draw back up to this many while the deck lasts' },
    tableCards: { label: 'Face-down cards', note: 'Each has a face-up card on it, and they are played last' },
    layout: {
      label: 'Face-up cards',
      dealt: {
        name: 'dealt',
        summary: '{hand} cards in hand, {table} dealt face up',
        rule: 'On those go {table} cards face up, and you get {hand} for your hand.',
      },
      choose: {
        name: 'chosen',
        summary: '{hand} cards in hand, {table} chosen to lie face up',
        rule: 'From {dealt} more, you choose {table} to lie face up, and keep the rest as your hand.',
      },
      stack: {
        name: 'chosen, may stack',
        summary: '{hand} cards in hand, {table} face-up stacks of your choice',
        rule: 'From a hand of {hand}, you cover each with a face-up card. Equal ranks may share a place. Then your hand is filled again.',
      },
      swap: {
        name: 'dealt, may swap',
        summary: '{hand} cards in hand, to swap with {table} dealt face up',
        rule: 'On those go {table} cards face up, and you get {hand} for your hand. Before play, you may swap cards between the two.',
      },
      note: 'Whether you have a say in the cards that lie on your face-down ones',
    },
    rearrangeTurns: {
      label: 'Turns for rearranging',
      1: {
        summary: 'rearrange early on',
        rule: 'In your first turn you may swap cards between hand and table, once.',
      },
      on: {
        summary: 'rearrange early on',
        rule: 'In each of your first {turns} turns you may swap cards between hand and table, until you have used a table card.',
      },
      note: 'For this many of your first turns, you may still swap with your face-up cards',
    },
    starter: {
      label: 'Who starts',
      lowestHand: { name: 'lowest in hand', rule: 'Whoever holds the lowest card starts.' },
      lowestFaceUp: {
        name: 'lowest face up',
        summary: 'lowest face-up card starts',
        rule: 'Whoever has the lowest face-up card starts.',
      },
      lowestDealt: {
        name: 'lowest as dealt',
        summary: 'lowest card dealt starts',
        rule: 'Whoever was dealt the lowest card starts, face up or in hand. Swapping does not change that.',
      },
      leftOfDealer: {
        name: 'after the dealer',
        summary: 'the player after the dealer starts',
        rule: 'The player after the dealer starts.',
      },
    },
    openingLead: {
      label: 'First play',
      lowest: {
        name: 'the lowest card',
        summary: 'lowest card leads',
        rule: 'They must lead the lowest card in their hand.',
      },
      any: { name: 'any card', rule: 'They may lead any card.' },
      note: 'What the player who starts has to open with',
    },
    jokers: { label: 'Jokers', note: 'Two in each deck', on: {} },
    fourOfAKind: {
      label: '{run:3=Three|5=Five|Four} of a kind',
      burnPile: {
        name: 'burns the pile',
        rule: '{run:3=Three|5=Five|Four} of a rank in a row burn the whole pile.',
      },
      burnFour: {
        name: 'burns the {run:3=three|5=five|four}',
        rule: '{run:3=Three|5=Five|Four} of a rank in a row burn, and play goes on from the card that lay beneath.',
      },
      off: { name: 'does nothing' },
      note: 'What happens when that many of one rank lie in a row on the pile',
    },
    runsThroughMirrors: {
      label: 'Runs go through',
      note: 'A see-through card does not break {run:3=three|5=five|four} of a kind',
      on: {
        summary: 'runs go through see-through cards',
        rule: 'A see-through card between them does not break the {run:3=three|5=five|four}.',
      },
    },
    burnPasses: {
      label: 'A burn ends your turn',
      note: 'The next player leads',
      on: { summary: 'a burn ends your turn', rule: 'After any burn, the next player leads.' },
      off: { rule: 'Whoever burns cards plays again.' },
    },
    reverseEach: {
      label: 'Each card reverses',
      note: 'So a pair of reversing cards cancels out',
      on: { summary: 'two reverses cancel', rule: 'Two reversing cards played together cancel out.' },
    },
    cutIn: {
      label: 'Cutting in',
      note: 'Finish {run:3=three|5=five|four} of a kind out of turn',
      on: {
        summary: 'cut in',
        rule: 'Cut in: if you can finish {run:3=three|5=five|four} of a kind, you may do it out of turn.',
      },
    },
    chanceDraw: {
      label: 'Draw a card when stuck',
      note: 'If it fits you may play it. If not, you take the pile too',
      on: {
        summary: 'draw a card when stuck',
        rule: 'Before you do, you may draw one card. If it fits you may play it. If not, it comes with the pile.',
      },
    },
    chanceFlip: {
      label: 'Play the deck’s top card blind',
      note: 'On any turn, in place of your own. If it does not fit, you take the pile',
      on: {
        summary: 'play blind from the deck',
        rule: 'Stuck or not, you may turn the deck’s top card onto the pile for all to see. If it fits, that is your play. If not, you pick it up with the pile.',
      },
    },
    quickDraw: {
      label: 'Quick draw',
      note: 'If you draw the rank that you just played, you may throw it in before anyone moves',
      on: {
        summary: 'quick draw',
        rule: 'Quick draw: if your refill brings the rank that you just played, you may throw it in before anyone else moves.',
      },
    },
    freePickUp: {
      label: 'Pick up at will',
      note: 'Even with a card that fits',
      on: { summary: 'pick up at will', rule: 'You may also pick up by choice.' },
      off: { rule: 'You may not pick up while you have a card that fits.' },
    },
    faceUpPenalty: {
      label: 'Face-up penalty',
      note: 'If no face-up card fits, you pick one up with the pile',
      on: { rule: 'If you are stuck on your face-up cards, one of them comes with the pile.' },
    },
    handIntoFaceUp: {
      label: 'Hand and table together',
      note: 'Face-up cards may go with the last of your hand',
      on: {
        summary: 'hand and table together',
        rule: 'Once the deck is empty, face-up cards may go down with the last of your hand, if all are of one rank.',
      },
    },
    ending: {
      label: 'The game ends',
      firstOut: {
        name: 'when one is out',
        summary: 'first out wins',
        rule: 'The first player out wins. The others are placed by how few cards they have left.',
      },
      lastLeft: {
        name: 'when one is left',
        summary: 'last one left loses',
        rule: 'Players take their places as they go out, until one is left holding cards.',
      },
    },
    extraCards: {
      label: 'Extra cards at the deal',
      on: {
        summary: '{extra} extra {extra:one=card|cards} dealt',
        rule: 'Your hand is also dealt {extra} extra {extra:one=card|cards}. Extra cards are not replaced.',
      },
      note: 'You start with a larger hand, but do not draw back up to it',
    },
    startCard: {
      label: 'A card begins the pile',
      note: 'Turned up from the deck, for the first player to answer',
      on: {
        summary: 'a card begins the pile',
        rule: 'They answer a card turned up from the deck. A wild one goes under the deck instead. If the deal leaves no deck, the pile begins empty.',
      },
    },
    nextDealer: {
      label: 'Who deals next',
      rotate: { name: 'the next seat', rule: 'The deal moves one seat on with each game.' },
      loser: {
        name: 'the loser',
        summary: 'the loser deals',
        rule: 'Whoever comes last deals the next game.',
      },
    },
    burnCount: {
      label: 'Equal cards that burn',
      3: { summary: 'three of a kind burns' },
      5: { summary: 'it takes five of a kind to burn' },
      note: 'How many of one rank in a row it takes',
    },
    leadAfterPickUp: {
      label: 'Who leads after a pick-up',
      next: { name: 'the next player' },
      lastPlayer: { name: 'who played last', summary: 'the last to play leads after a pick-up' },
      note: 'When someone takes the pile, this player starts the new one',
    },
    faceUpToHand: {
      label: 'Face-up cards go into the hand',
      note: 'All at once, when your hand and the deck are gone',
      on: {
        summary: 'face-up cards go into the hand',
        rule: 'When your hand and the deck are gone, all your face-up cards become your hand.',
      },
    },
  } satisfies { [Name in Exclude<OptionName, CardOption>]: WordsFor<NonNullable<Options[Name]>> },

  // --- The powers of cards ---
  /** A switch that changes what a power does has the words that then apply under its own name. */
  power: {
    reset: {
      name: 'resets',
      summary: '{rank_many} reset',
      rule: 'Wild: goes on anything, and anything may follow it.',
      tip: '{rank_Many} are wild: they go on anything. Any card may follow one.',
    },
    resetAgain: {
      name: 'resets and plays again',
      summary: '{rank_many} reset and play again',
      rule: 'Wild: goes on anything. The pile stays, and you follow it with any card.',
      tip: '{rank_Many} are wild: they go on anything. You then play again.',
    },
    burn: {
      name: 'burns',
      summary: '{rank_many} burn',
      rule: 'Wild: goes on anything. The pile leaves the game, and you play again.',
      tip: '{rank_Many} are wild: they go on anything. They burn the pile, and you play again.',
      burnPasses: {
        rule: 'Wild: goes on anything. The pile leaves the game, and the next player leads.',
        tip: '{rank_Many} are wild: they go on anything. They burn the pile, and the next player leads.',
      },
    },
    mirror: {
      name: 'see-through',
      summary: '{rank_many} are see-through',
      rule: 'Wild: goes on anything. The next player answers the card beneath it.',
      tip: '{rank_Many} are wild: they go on anything. The card beneath still counts.',
    },
    joker: {
      name: 'see-through and reverses',
      summary: '{rank_many} reverse',
      rule: 'Wild: goes on anything, and turns play around. The card beneath it still counts.',
      tip: '{rank_Many} are wild: they go on anything. They turn play around.',
    },
    lower: {
      name: 'play lower',
      summary: '{rank_many} force lower',
      rule: 'The next card must be this rank or lower, unless it goes on anything.',
      tip: '{rank_Many} ask the next player for that rank or lower, instead of higher.',
    },
    skip: {
      name: 'skips',
      summary: '{rank_many} skip',
      rule: 'Each one that you play skips one player.',
      tip: '{rank_Many} skip: each one that you play skips one player.',
    },
    reverse: {
      name: 'reverses',
      summary: '{rank_many} reverse',
      rule: 'Turns play around, once however many you play.',
      tip: '{rank_Many} turn play around.',
      reverseEach: {
        rule: 'Each one that you play turns play around.',
        tip: '{rank_Many} each turn play around, so a pair cancels out.',
      },
    },
    wild: {
      name: 'wild',
      summary: '{rank_many} go on anything',
      rule: 'Wild: goes on anything, and then counts as its own rank.',
      tip: '{rank_Many} are wild: they go on anything. One then counts as {rank_a}.',
    },
    again: {
      name: 'plays again',
      summary: '{rank_many} play again',
      rule: 'You play again, and must answer it yourself or pick up.',
      tip: 'After {rank_a} you play again, and must answer it yourself.',
    },
    give: {
      name: 'gives the pile',
      summary: '{rank_many} give the pile away',
      rule: 'Wild: goes on anything, and leaves the game. An opponent of your choice picks up the pile, and you play again.',
      tip: '{rank_Many} are wild: they go on anything. You give the pile to an opponent, and play again.',
    },
    target: {
      name: 'picks who is next',
      summary: '{rank_many} pick who is next',
      rule: 'An opponent of your choice must answer it, and play goes on from there.',
      tip: 'After {rank_a} you pick who has to answer it.',
    },
    notOn: {
      name: 'not on {bars_many}',
      summary: 'no {rank_name} on {bars_a}',
      rule: 'But it never goes on {bars_a}, not even one under a see-through card.',
      tip: '{rank_A} can never go on {bars_a}.',
    },
    notLast: {
      name: 'never last',
      summary: 'no going out on {rank_a}',
      rule: 'Nobody goes out on it. Played last, it stays in your hand and the pile joins it.',
      tip: 'Nobody goes out on {rank_a}, so don’t keep one for last.',
    },
  } satisfies Record<Power | 'joker' | 'notOn' | 'notLast', PowerWords & Record<string, unknown>>,

  // --- Trouble with the connection ---
  link: {
    connecting: 'Connecting to the table…',
    lost: 'Connection lost, so this screen may be out of date. Reconnecting…',
    closed: 'The host has closed the table.',
    moved: 'The table has a new host. Going there…',
    closedForNow: 'The host has closed the table. It is saved, seats and all, in case they open it again.',
    newTable:
      'The table that you were at has closed, and a new one is in its place. Your seat and your score do not carry over.',
    newPort:
      'Port {formerPort} is in use, so this table has moved to port {port}. Phones must scan the code again, and ask for their seats.',
    turnedAway: 'The table has too many connections or messages from here. Trying again…',
    replaced: 'Your seat is now open in another window.',
    needsCode: 'This table needs its code.',
    removed: 'The host has removed you from this table.',
    needsApproval: 'The host has been asked to let you back in…',
    unknownKey:
      'This host cannot prove that it is the table where you have a seat, so it has been told nothing.',
    askToReturn: 'Ask to come back',
    joinAnew: 'Forget my seat and join anew',
    protocolMismatch:
      'This table runs another version of Tens & Twos. You can play at it in a browser: {url}',
    paused: 'Paused until a player is back',
    unsaved: 'This game cannot be saved',
    playHere: 'Play here instead',
    reload: 'Reload',
    slowInApp:
      'The table at {address} does not answer. Check that it is still open, and that both computers are on the same network.',
    slowInBrowser:
      'The page loaded, but its connection to {address} does not open. Reload, turn off any VPN or iCloud Private Relay, or try another browser.',
  },
  help: {
    title: 'Nobody can join?',
    seen: { noNetwork: 'The host is on no network.' },
    hotspot: {
      title: 'Make a hotspot',
      body: 'Turn on one phone’s hotspot in its settings, and connect the host and every guest to it. The game needs no internet.',
    },
  },
  backup: {
    failed: 'The backup could not take over, so the table stays here.',
  },

  // --- Trouble with the disk ---
  openFault: {
    saveInUse: 'Another copy of Tens & Twos (process {pid}) is using this table. Close that one first.',
    notOnOffer: 'That game has been played already, or is not open to you yet.',
    portTaken: 'Port {port} and those after it are all in use. Close some other programs, and try again.',
    cannotListen: 'A table cannot be opened at {host}: {cause}',
  },
  storage: {
    newer: '{path} was saved by a newer Tens & Twos. It is left untouched, for that version to open.',
    damaged: 'A saved file could not be read ({cause}). It has been set aside as {path}',
    readInPart:
      'Part of a saved file could not be read ({place}). The rest is in use, and the file as it was is kept as {path}',
    inBrowser:
      'Some of the settings in this browser could not be read, and have been set aside. The rest are in use.',
    unsaved: 'Cannot save to {path}: {cause}. You can play on, but quitting would lose what has changed.',
  },

  // --- Setting rules up by questions ---
  questions: { open: 'Your rules in 8 questions' },

  // --- The regulars ---
  regulars: { title: 'Regulars' },
}

// --- Nouns: the forms of ranks, numbers and places that the messages above can ask for ---

const NUMBERS = ['no', 'one', 'two', 'three', 'four', 'five', 'six', 'seven', 'eight', 'nine']
const ORDINAL_ENDINGS: Partial<Record<Intl.LDMLPluralRule, string>> = { one: 'st', two: 'nd', few: 'rd' }

const { rank: names, many } = first.card

const withArticle = (rank: Rank): string => `${rank === '8' || rank === 'A' ? 'an' : 'a'} ${names[rank]}`
const spelled = (count: number): string => NUMBERS[count] ?? String(count)
const ordinals = perLocale((tag) => new Intl.PluralRules(tag, { type: 'ordinal' }))

export const nouns: Nouns = {
  rank: (rank) =>
    new Noun({
      name: names[rank],
      a: withArticle(rank),
      many: many[rank],
      // "9 or higher", but "a queen or higher"
      bound: /\d/.test(names[rank]) ? names[rank] : withArticle(rank),
    }),
  set: (rank, count) => new Noun({ a: count === 1 ? withArticle(rank) : `${spelled(count)} ${many[rank]}` }),
  number: (count) => new Noun({ word: spelled(count) }),
  place: (place) => new Noun({ nth: `${place}${ORDINAL_ENDINGS[ordinals().select(place)] ?? 'th'}` }),
}
