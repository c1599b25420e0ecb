import type { Game } from '../../engine/game.ts';
import { command, count, t } from '../../engine/text.ts';

export const lobbyText = {
  contentNote: (note: string) => ({
    title: 'Content note',
    lines: [t`${note} Any player can stop the game, unnamed, with ${command('game pause')}.`],
  }),
  recorded(withChat: boolean) {
    const chat = ', and their ordinary messages here, except ((asides)) and lines that begin with //';
    return {
      title: 'What is recorded',
      lines: [
        t`Players' names, moves and ${command('say')} lines${withChat ? chat : ''}. See ${command('privacy policy')}.`,
      ],
    };
  },
  options: 'Options',
  seated: (seated: number, { min, best, max }: Game['seats']) =>
    `Seated: ${seated} (${min} to ${max}, best with ${best})`,
  tooFew: (missing: number) =>
    `Anyone who has no seat can press Join. It needs ${count(missing, 'more player')}, and the host can add understudies to play empty seats.`,
  ready: 'Anyone who has no seat can press Join. The host presses Start when everyone is here.',
};
