import type { Action } from '../../../engine/index.ts';
import { at, stepOf } from '../rules/step.ts';
import { castVote, honour } from '../rules/vote.ts';
import { characterOf } from '../state.ts';
import { ASK, TEXT } from '../text/actions.ts';
import { notNow, refusal } from '../text/refusals.ts';
import { action, byName, choice } from './builders.ts';
import { unlessAt, unlessReferee } from './guards.ts';

const candidate = choice({
  ...ASK.candidate,
  options(seen) {
    const step = stepOf(seen);
    return 'candidates' in step ? byName(step.candidates.map((seat) => characterOf(seen, seat))) : [];
  },
});

const voting = (secret: boolean, declared: Pick<Action, 'command' | 'label' | 'describe'>) =>
  action({
    ...declared,
    reply: secret ? 'private' : 'public',
    args: { character: candidate },
    refuse(seen, me, { character }) {
      const step = at(seen, 'vote');
      if (!step) return notNow(seen);
      if (!step.awaited.includes(me)) return refusal('no-vote');
      if (step.secret !== secret) return refusal(step.secret ? 'vote-is-secret' : 'vote-is-open');
      return character === me ? refusal('own-character') : undefined;
    },
    apply: (campaign, me, { character }, ctx) => castVote(campaign, me, character, ctx),
  });

export const vote = voting(false, { ...TEXT.vote, command: 'charmed vote' });

/** Apart from `vote`, because a public reply would show the channel what was typed. */
export const ballot = voting(true, { ...TEXT.ballot, command: 'charmed ballot' });

export const breakTie = action({
  command: 'charmed referee break-tie',
  ...TEXT.breakTie,
  reply: 'public',
  args: { character: candidate },
  refuse: (seen, me) => unlessReferee(seen, me) ?? unlessAt(seen, 'tie'),
  apply: (campaign, _me, { character }, ctx) => honour(campaign, character, 'referee', ctx),
});
