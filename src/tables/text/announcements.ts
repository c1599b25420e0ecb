import { command, type Phrase, t } from '../../engine/text.ts';

/** What the table itself tells its channel. */
export const announcements = {
  fault: (reference: string) =>
    t`I hit a fault (${reference}), so this table is paused. The host can try ${command('game undo')} and ${command('game resume')}, or ${command('game end')} it.`,
  cannotPost: (remedy: string) =>
    `I cannot post at your table. ${remedy} Nothing is lost: what I could not post follows when I can.`,
  closedDms: (name: Phrase) =>
    t`${name}, your DMs are closed to me. No matter: “My seat” below, or ${command('game me')}, shows your secrets to you alone.`,
};
