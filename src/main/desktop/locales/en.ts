/**
 * The app's menus and native dialogs. In a menu, `&` goes before the letter that opens it with Alt, and `&&` shows an
 * ampersand.
 */
export const desktop = {
  title: 'Tens & Twos',
  menu: {
    game: '&Game',
    playSolo: 'Play solo',
    host: 'Host a game',
    join: 'Join a game',
    history: 'History',
    leave: 'Leave the table',
    settings: 'Settings',
    quit: 'Quit',
    about: 'About Tens && Twos',
    hide: 'Hide Tens && Twos',
    hideOthers: 'Hide others',
    close: 'Close the window',
    edit: '&Edit',
    undo: 'Undo',
    redo: 'Redo',
    cut: 'Cut',
    copy: 'Copy',
    paste: 'Paste',
    selectAll: 'Select all',
    view: '&View',
    zoomIn: 'Zoom in',
    zoomOut: 'Zoom out',
    resetZoom: 'Actual size',
    togglefullscreen: 'Full screen',
    television: 'Show on a television',
    toggleSound: 'Sound on or off',
    window: 'Window',
    minimize: 'Minimise',
    help: '&Help',
    rules: 'Rules',
    keys: 'Keyboard shortcuts',
    showLog: 'Show the log file',
  },
  saving: { title: 'Export from Tens & Twos', json: 'JSON files', png: 'Pictures' },
  handOver: 'Hand over and quit',
  crashing: {
    message: 'The window keeps crashing',
    detail: 'If you are hosting a table, it is still open, and the others can play on.',
    again: 'Try again',
  },
  closing: {
    guests: {
      question: 'Close the table?',
      detail:
        'Others are at your table, and cannot play while it is closed. The game and the score are saved.',
      close: 'Close the table',
      stay: 'Keep playing',
    },
    backedUp: {
      question: 'Hand the table over?',
      detail: 'The others can play on at the backup’s computer. Your seat is kept, and a bot plays for you.',
      close: 'Close the table',
      stay: 'Keep playing',
    },
    unsaved: {
      question: 'Quit, and lose this game?',
      detail: 'The disk is not taking the save, so all that has happened since it last did would be lost.',
      close: 'Quit anyway',
      stay: 'Keep playing',
    },
  },
}
