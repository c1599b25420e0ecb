import { existsSync } from 'node:fs';
import { diagnose, type Finding, findingsOn } from '../discord/diagnostics.ts';
import { DatabaseError, OutdatedError } from '../store/errors.ts';
import { inspect, requireWritable } from '../store/inspection.ts';
import { openStore, type Store } from '../store/store.ts';
import { Failure } from './failure.ts';
import { GAMES } from './games.ts';
import { NO_TOKEN, type Settings } from './settings.ts';

function checkDatabase(path: string): { finding: Finding; store?: Store } {
  const found = (...verdict: [Finding['verdict'], string]) => ({ finding: findingsOn('Database')(...verdict) });
  try {
    openStore(':memory:').close();
    requireWritable(path);
    inspect(path, 'integrity_check');
    if (!existsSync(path)) return found('note', `There is none at ${path} yet: "tamada start" makes it.`);
    const store = openStore(path, 'read');
    const counts = `Open tables: ${store.tables.openPlaces().length}. Messages waiting: ${store.outbox.depth()}.`;
    return { ...found('ok', `${path} is sound. ${counts}`), store };
  } catch (error) {
    if (!(error instanceof DatabaseError)) throw error;
    return found(error instanceof OutdatedError ? 'note' : 'problem', error.message);
  }
}

const checkContact = ({ contact }: Settings): Finding =>
  contact
    ? findingsOn('Contact')('ok', `/privacy policy gives ${JSON.stringify(contact)}.`)
    : findingsOn('Contact')('note', 'Players cannot reach you about their data or a problem: set PRIVACY_CONTACT.');

/** Every finding, and the invite link if the token works. */
export async function examine(settings: Settings): Promise<{ findings: Finding[]; invite?: string }> {
  const { token } = settings;
  const { finding, store } = checkDatabase(settings.databasePath);
  const memory = { get: (key: string) => store?.meta.get(key), set() {} };
  try {
    if (!token) return { findings: [findingsOn('Token')('problem', NO_TOKEN), finding] };
    const { findings, invite } = await diagnose({ ...settings, token, games: GAMES, memory });
    return { findings: [...findings, checkContact(settings), finding], invite };
  } finally {
    store?.close();
  }
}

export async function doctor(settings: Settings): Promise<void> {
  const { findings, invite } = await examine(settings);
  for (const { verdict, subject, text } of findings) console.log(`${verdict.padEnd(8)}${subject.padEnd(13)}${text}`);
  if (invite) console.log(`\nTo invite the bot, with only the permissions that it uses:\n${invite}`);
  if (findings.some(({ verdict }) => verdict === 'problem'))
    throw new Failure('The bot cannot run until each problem above is mended.');
}
