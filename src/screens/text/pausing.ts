import type { Shown } from '../../engine/text.ts';

export const pauseText = {
  paused: 'The game is paused until a player resumes it.',
  held: 'The game is paused until whoever asked, or two players, resume it.',
  oneReady: 'Resume (1 of 2)',
  youPaused: 'The game is paused. Nobody has been told that it was you, and you can lift it alone.',
  notLifted: (isSeated: boolean, hostMayLiftAt: number | undefined): Shown => [
    isSeated ? 'You are ready, unnamed. It takes one more player' : 'It takes two players',
    ', or the host',
    ...(hostMayLiftAt ? [' ', { clock: hostMayLiftAt }] : []),
    '. If it was you who paused, the Resume button that I gave you then works at once.',
  ],
};
