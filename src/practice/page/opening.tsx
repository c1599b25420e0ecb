import { useState } from 'preact/hooks';
import { leavesOf } from '../fake-discord/client/slash-commands.ts';
import type { Command } from '../fake-discord/records.ts';
import type { Entry } from '../server/protocol.ts';
import { nameOfChannel, useClient } from './client.ts';
import { keep, keyFor, useKept } from './kept.ts';
import { go, linkTo } from './place.ts';
import { Emblem, Poster } from './poster.tsx';

interface Offer {
  id: string;
  title: string;
  pitch: string;
}

type Step = [path: string, options: Record<string, Entry>];

const FILL_AND_START: Step[] = [
  ['game understudy', { fill: true }],
  ['game start', {}],
];

/** The choices of `/game new game:`, whose names read "Title: pitch". */
function offersIn(commands: Command[]): Offer[] {
  const command = commands.flatMap((it) => leavesOf(it)).find(({ path }) => path === 'game new');
  const choices = command?.parameters.find(({ name }) => name === 'game')?.choices ?? [];
  return choices.map(({ name, value }) => {
    const [title = name, ...rest] = name.split(': ');
    return { id: String(value), title, pitch: rest.join(': ') };
  });
}

export function Opening() {
  const { screen, act, report } = useClient();
  const nameKey = keyFor(screen, 'name');
  const name = useKept(nameKey, screen.me.name);
  const [isBusy, setBusy] = useState(false);
  const offers = offersIn(screen.commands);
  const tables = screen.rooms.filter(({ channel, latestId }) => channel.guildId && latestId).reverse();

  async function open({ id }: Offer, afterwards: Step[]) {
    if (name.trim() && name !== screen.me.name) await act({ type: 'rename', name });
    keep(nameKey, undefined);
    const { createdId: channelId = '' } = await act({ type: 'addChannel', name: id });
    const steps: Step[] = [['game new', { game: id }], ...afterwards];
    try {
      for (const [path, options] of steps) await act({ type: 'command', channelId, path, options });
    } finally {
      go({ personId: screen.me.id, channelId });
    }
  }

  const begin = (offer: Offer, afterwards: Step[]) => () => {
    setBusy(true);
    open(offer, afterwards).catch((error) => {
      report(error);
      setBusy(false);
    });
  };

  return (
    <main class="opening">
      <header class="masthead">
        <Poster />
        <p class="kicker">The practice table</p>
        <h1>Tamada</h1>
        <p class="lede">
          Pull up a chair. The toastmaster keeps the rules and rolls the dice, and understudies take the empty seats.
        </p>
        <label class="signature">
          Your name
          <input value={name} maxLength={32} onInput={({ currentTarget }) => keep(nameKey, currentTarget.value)} />
        </label>
      </header>

      {tables.length > 0 && (
        <nav class="resume" aria-label="Your tables">
          <h2>Go on with</h2>
          {tables.map(({ channel }) => (
            <a key={channel.id} href={linkTo({ personId: screen.me.id, channelId: channel.id })}>
              {nameOfChannel(channel)}
            </a>
          ))}
        </nav>
      )}

      {offers.length === 0 && <p role="status">The bot is laying the table…</p>}
      <ul class="offers" aria-label="Games">
        {offers.map((offer, index) => (
          <li key={offer.id} class="offer">
            <Emblem index={index} />
            <h2>{offer.title}</h2>
            <p>{offer.pitch}</p>
            <button
              type="button"
              class="button primary"
              aria-label={`Play now: ${offer.title}`}
              disabled={isBusy}
              onClick={begin(offer, FILL_AND_START)}
            >
              Play now
            </button>
            <button
              type="button"
              class="plain"
              aria-label={`Open a lobby first: ${offer.title}`}
              disabled={isBusy}
              onClick={begin(offer, [])}
            >
              Open a lobby first
            </button>
          </li>
        ))}
      </ul>
      <p class="colophon">
        A lobby lets you choose options and add players. All of this runs on your own computer, and is saved as you
        play.
      </p>
    </main>
  );
}
