export const storage = {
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
}
