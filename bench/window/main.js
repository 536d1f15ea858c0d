import { app, BrowserWindow } from 'electron';

/** A plain window on the page that the command line names, or on none. */
app.whenReady().then(() => {
  const page = process.argv.find((each) => each.startsWith('file:')) ?? 'data:text/html,<p>Empty</p>';
  return new BrowserWindow({ width: 1600, height: 900 }).loadURL(page);
});
