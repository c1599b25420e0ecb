import { bold, command, type GameTime, italic, type Phrase, t, until } from '../../engine/index.ts';

// What the private answers to commands say.

export const noticeText = {
  youWrote: 'You wrote',
  anyPlayer: 'a player',
  anyTime: 'soon',
  leavesDm: 'What you wrote will leave this DM, and go to your table:',
};

export const optionsText = {
  fixed: 'Fixed for this game',
  title: 'Options',
  howToChange: t`The host can change them with ${command('game options')}.`,
  atOnce: (hasBegun: boolean) =>
    `A change takes effect at once.${hasBegun ? '' : ' To give a role to someone who sits down later, open Options again.'}`,
};

export const listText = {
  empty: t`There are no open tables. Open one with ${command('game new')}.`,
  more: (more: number) => `And ${more} more.`,
  waiting: (title: Phrase, id: number, due: GameTime | undefined) =>
    t`${bold(title)} (table ${id}): ${bold('waits for you')}${due === undefined ? '' : t`, time is up ${until(due)}`}`,
  table: (title: Phrase, id: number, status: string, isYours: boolean) =>
    t`${bold(title)} (table ${id}): ${status === 'lobby' ? 'in the lobby' : status}${isYours ? italic(', with you') : ''}`,
};
