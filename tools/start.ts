// `npm start` builds the site and serves it on this machine. `PORT=8080 npm start` asks for a port.
import { fail } from './shell.ts';

const port = Number(process.env.PORT || 4600);
if (!Number.isInteger(port) || port < 0 || port > 65535) {
  fail(`PORT cannot be "${process.env.PORT}": it must be a whole number from 0 to 65535`);
}

// Imported in turn: on a fresh clone, building the site is what installs the server's packages.
const { folder } = await import('./site.ts');
const { ISOLATED, serve } = await import('./browser/server.ts');
const { origin } = await serve({ folder, port, headers: ISOLATED });
console.log(`\nThe gallery is at ${origin}/ (Ctrl+C stops it)`);
