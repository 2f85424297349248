export const trouble = {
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
  },
  backup: {
    failed: 'The backup could not take over, so the table stays here.',
  },
}
