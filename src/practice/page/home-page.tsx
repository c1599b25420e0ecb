import { useState } from 'preact/hooks';
import type { Entry, Screen } from '../server/protocol.ts';
import { Emblem, Poster } from './artwork.tsx';
import { nameOfChannel, slashCommandsOf, useClient } from './client.ts';
import { linkTo, navigate } from './route.ts';
import { keyFor, save, useSaved } from './session-storage.ts';

interface GameChoice {
  id: string;
  title: string;
  pitch: string;
}

type Step = [path: string, options: Record<string, Entry>];

const FILL_AND_START: Step[] = [
  ['game understudy', { fill: true }],
  ['game start', {}],
];

/** The part that a newcomer is most likely to want, in the games that let the host choose one. */
const LEADING_ROLES: Readonly<Record<string, { label: string; step: Step }>> = {
  'stalins-story': { label: 'Play as Stalin', step: ['game options', { option: 'role', value: 'stalin' }] },
};

/** The choices of `/game new game:`, whose names read "Title: pitch". */
function gamesIn(screen: Screen): GameChoice[] {
  const command = slashCommandsOf(screen).find(({ path }) => path === 'game new');
  const choices = command?.parameters.find(({ name }) => name === 'game')?.choices ?? [];
  return choices.map(({ name, value }) => {
    const [title = name, ...rest] = name.split(': ');
    return { id: String(value), title, pitch: rest.join(': ') };
  });
}

export function HomePage() {
  const { screen, act, report } = useClient();
  const nameKey = keyFor(screen, 'name');
  const name = useSaved(nameKey, screen.me.name);
  const [isBusy, setBusy] = useState(false);
  const games = gamesIn(screen);
  const tables = screen.rooms.filter(({ channel, latestId }) => channel.guildId && latestId).reverse();

  async function open({ id }: GameChoice, afterwards: Step[]) {
    if (name.trim() && name !== screen.me.name) await act({ type: 'rename', name });
    save(nameKey, undefined);
    const { createdId: channelId = '' } = await act({ type: 'addChannel', name: id });
    const steps: Step[] = [['game new', { game: id }], ...afterwards];
    try {
      for (const [path, options] of steps) await act({ type: 'command', channelId, path, options });
    } finally {
      navigate({ personId: screen.me.id, channelId });
    }
  }

  const begin = (game: GameChoice, afterwards: Step[]) => () => {
    setBusy(true);
    open(game, afterwards).catch((error) => {
      report(error);
      setBusy(false);
    });
  };

  function roleButton(game: GameChoice) {
    const role = LEADING_ROLES[game.id];
    if (!role) return null;
    return (
      <button type="button" class="button" disabled={isBusy} onClick={begin(game, [role.step, ...FILL_AND_START])}>
        {role.label}
      </button>
    );
  }

  return (
    <main class="home-page">
      <header class="hero">
        <Poster />
        <p class="eyebrow">The practice table</p>
        <h1>Tamada</h1>
        <p class="intro">
          Pull up a chair. The toastmaster keeps the rules and rolls the dice, and understudies take the empty seats.
        </p>
        <label class="name-field">
          Your name
          <input value={name} maxLength={32} onInput={({ currentTarget }) => save(nameKey, currentTarget.value)} />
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

      {games.length === 0 && <p role="status">The bot is laying the table…</p>}
      <ul class="games" aria-label="Games">
        {games.map((game, index) => (
          <li key={game.id} class="game">
            <Emblem index={index} />
            <h2>{game.title}</h2>
            <p>{game.pitch}</p>
            {roleButton(game)}
            <button
              type="button"
              class="button primary"
              aria-label={`Play now: ${game.title}`}
              disabled={isBusy}
              onClick={begin(game, FILL_AND_START)}
            >
              Play now
            </button>
            <button
              type="button"
              class="plain"
              aria-label={`Open a lobby first: ${game.title}`}
              disabled={isBusy}
              onClick={begin(game, [])}
            >
              Open a lobby first
            </button>
          </li>
        ))}
      </ul>
      <p class="footnote">
        A lobby lets you choose options and add players. All of this runs on your own computer, and is saved as you
        play.
      </p>
    </main>
  );
}
