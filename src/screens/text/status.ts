import { bold, command, type GameTime, type Phrase, t, until } from '../../engine/index.ts';
import type { ShownLine } from '../../engine/line.ts';

export const statusText = {
  done: 'You are done for now.',
  roster: 'At the table',
  scene: (title: Phrase | undefined, question: Phrase, due: GameTime | undefined) =>
    t`${title ? t`${bold(title)}: ` : ''}${question}${due === undefined ? '' : t` Time is up ${until(due)}.`}`,
  vacancy(name: Phrase, needsOffer: boolean, isNeeded: boolean, due: GameTime | undefined): Phrase {
    const lastResort = isNeeded ? 'or end the game' : 'or go on without them';
    const byDefault = due !== undefined && !isNeeded ? t` Otherwise it goes on ${until(due)}.` : '';
    return t`${bold(t`${name} has gone.`)} ${needsOffer ? '' : 'Anyone may take the seat. '}The host can offer the seat with ${command('game replace')}, seat an understudy, ${lastResort}.${byDefault}`;
  },
  sequel: 'Go on with the same people, or close the story and open its last secrets.',
  over: t`${command('game new')} opens another table.`,
  away: (name: Phrase) => t`${name} (away)`,
  awayUntil: (name: Phrase, back: GameTime) => t`${name} (away, back ${until(back)})`,
  host: (name: Phrase) => t`${name} (host)`,
};

/** In place of a post that AutoMod refuses. */
export const CENSORED: ShownLine = {
  kind: 'note',
  text: ["This server's AutoMod blocked a message here. The move stands, and ", { command: 'log show' }, ' has it.'],
};
