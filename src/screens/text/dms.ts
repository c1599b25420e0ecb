import { bold, t } from '../../engine/index.ts';

export const dmText = {
  turn: { on: 'Turn DMs on', off: 'Turn DMs off' },
  turned: {
    on: 'DMs are on, at all your tables.',
    off: t`DMs are off, at all your tables. Your secrets wait under ${bold('My seat')}, and I tell you privately in the channel when there is a new one.`,
  },
  unread: (areClosed: boolean) =>
    `${areClosed ? 'Your DMs are closed to me, so something' : 'Something'} is waiting for you under My seat.`,
  pastSecrets: 'Past secrets',
  noSecrets: 'You have been told nothing in secret, apart from what is below.',
};
