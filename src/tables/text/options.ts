import type { Option } from '../../engine/index.ts';

export const PACE_CHOICES = [
  { value: 'live', label: 'Live', hint: 'everyone online together, 5 minutes a turn' },
  { value: 'relaxed', label: 'Relaxed', hint: 'slow typists, 15 minutes a turn' },
  { value: 'daily', label: 'Daily', hint: 'play by post, a day a turn' },
] as const;

const switchOf = (on: string, off: string): Option<string>[] => [
  { value: 'on', label: 'On', hint: on },
  { value: 'off', label: 'Off', hint: off },
];

export const deadlineChoices = (usual: string, times: readonly string[]): Option<string>[] => [
  ...switchOf(`a missed turn is played for you, after ${usual}`, 'the table waits as long as it takes'),
  ...times.map((time) => ({ value: time, label: time })),
];

/** The options that every table has, whatever its game. */
export const TABLE_OPTIONS = {
  pace: { name: 'pace', label: 'Pace', describe: 'How long a turn may take', choices: PACE_CHOICES },
  deadlines: {
    name: 'deadlines',
    label: 'Deadlines',
    describe: 'When a missed turn is played for you',
  },
  inviteOnly: {
    name: 'invite-only',
    label: 'Invite only',
    describe: 'Whether a seat needs an offer from the host',
    choices: switchOf('only those whom the host invites can join', 'anyone can join'),
  },
  chat: {
    name: 'chat',
    label: 'Record chat',
    describe: "Whether players' ordinary messages go into the log",
    choices: switchOf('ordinary messages go into the log', 'only moves and lines in character do'),
  },
};
