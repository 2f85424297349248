export const backup = {
  backup: {
    title: 'Backup',
    make: 'Make {name} the backup',
    suggestion:
      '{name} could be the backup, and carry on if the host goes. A backup’s computer holds every card.',
    ask: 'Ask them',
    notNow: 'Not now',
    waiting: '{name} has been asked to be the backup.',
    handOver: 'Hand over to {name}',
    dismiss: 'No backup',

    question: 'Will you be the backup?',
    duty: 'This computer keeps a copy of the table, and hosts it if the host goes. You see only your own cards.',
    ownTable: 'If this computer takes over, your own saved table is set aside.',
    accept: 'Accept',
    decline: 'Decline',
    noCopy:
      'This computer cannot get a copy of the table, so it is not the backup yet. It keeps trying. A firewall may be in the way.',
    unreadable: 'This computer cannot read the table’s copy. The host may have a newer Tens & Twos.',

    is: '{name} is the backup.',
    isBehind: 'The backup, {name}, is behind.',
    isNot: '{name} will not be the backup.',
    handing: 'The table is moving to {name}…',

    hostLost:
      'You are the backup. Take over if the host has gone, but not if it is you who has lost the network.',
    mayLack: 'Your copy may lack the latest moves.',
    takeOver: 'Take over',
    ownSetAside: 'Your own saved table has been set aside as {path}',

    moved: {
      title: 'Your table has a new host',
      body: '{name} has gone on at another computer.',
      setAside: 'The save on this one has been set aside as {path}',
      join: 'Join it',
    },
  },
}
