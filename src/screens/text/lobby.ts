import { command, count, type Game, t } from '../../engine/index.ts';

export const lobbyText = {
  contentNoteTitle: 'Content note',
  contentNote: (note: string) => t`${note} Any player can stop the game, unnamed, with ${command('game pause')}.`,
  privacyTitle: 'What is recorded',
  privacy: (withChat: boolean) =>
    t`Players' names, moves and ${command('say')} lines${withChat ? ', and their messages and pictures here, except ((asides)) and lines that begin with //' : '. Ordinary chat will be missing from the log'}. See ${command('privacy policy')}. Secrets come by DM, unless ${command('game dms')} is off.`,
  seated: (seated: number, { min, best, max }: Game['seats']) =>
    `Seated: ${seated} (${min} to ${max}, best with ${best})`,
  inviteOnly: t`The host invites players with ${command('game invite')}, and they press Join. `,
  tooFew: (missing: number) => `It needs ${count(missing, 'more player')}, or understudies.`,
  ready: 'The host presses Start when everyone is here.',
};
