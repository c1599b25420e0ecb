import { GAMES } from '../../src/cli/games.ts';
import { allFeatures } from '../../src/discord/commands/all.ts';
import { LOG_KINDS } from '../../src/discord/commands/logs/access.ts';
import { VERBS } from '../../src/discord/commands/table.ts';
import { KINDS } from '../../src/discord/render/control-id.ts';

const LOBBY = { seats: ['s1', 's2', 's3', 's4'], host: 's1', pace: 'live' };

/** Every name that a person may have learnt, or that an old message may hold: one to a line. */
export function interfaces() {
  const features = allFeatures(GAMES);
  const commands = features.flatMap(({ commands = [] }) => commands);
  return [
    ...commands.flatMap(({ path, options = [] }) => [
      `/${path} needs ${
        options
          .flatMap(({ name, required }) => (required ? name : []))
          .sort()
          .join(', ') || 'nothing'
      }`,
      ...options.map(({ name, type }) => `/${path} ${name}: type ${type}`),
      ...options.flatMap(({ name, choices = [] }) => choices.map(({ value }) => `/${path} ${name}: ${value}`)),
    ]),
    ...features.flatMap(({ messageCommands = [] }) => messageCommands.map(({ name }) => `message command ${name}`)),
    ...Object.entries({ ...KINDS, ...LOG_KINDS }).map(([name, kind]) => `control ${kind}: ${name}`),
    ...Object.keys(VERBS).map((verb) => `verb ${verb}`),
    ...GAMES.flatMap(({ id, actions, settings, help }) => [
      ...Object.entries(actions).map(([key, { command }]) => `${id} action ${key}: /${command}`),
      ...Object.entries(settings).flatMap(([name, { choices }]) =>
        choices(LOBBY).map(({ value }) => `${id} setting ${name}: ${value}`),
      ),
      ...Object.keys(help).map((topic) => `${id} topic ${topic}`),
    ]),
  ];
}
