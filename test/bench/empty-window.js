// The least that an Electron app can do, to set our launch beside.
import { app, BrowserWindow } from 'electron'

app.setPath('userData', process.env.TENS_AND_TWOS_DATA_DIR)
app
  .whenReady()
  .then(() =>
    new BrowserWindow({ width: 1280, height: 800 }).loadURL('data:text/html,<button>Play solo</button>'),
  )
