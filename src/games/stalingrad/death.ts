import { everyone } from '../../engine/index.ts';
import type { Campaign, Challenge } from './campaign.ts';
import { stepOut } from './danger.ts';
import { who } from './events.ts';
import { action, type Ctx, choice, narration, speak, unlessReferee } from './kit.ts';
import { characterOf } from './party.ts';
import { at, during } from './step.ts';
import { notNow, refusal } from './wording/refusals.ts';

export const accept = action({
  command: 'charmed accept',
  label: 'Spend no Charm',
  describe: 'Pass up the Miracle, and leave your character’s life to the Referee’s word',
  reply: 'public',
  args: {},
  refuse: (seen, me) => (at(seen, 'last-chance')?.challenge.seat === me ? undefined : refusal('not-in-peril')),
  apply(campaign, me, _args, ctx) {
    during(campaign, 'last-chance').challenge.peril = 'verdict';
    ctx.emit({ type: 'accepted', who: who(characterOf(campaign, me)) }, everyone);
  },
});

export function spare(campaign: Campaign, challenge: Challenge, silent: boolean, ctx: Ctx): void {
  challenge.peril = null;
  ctx.emit({ type: 'spared', who: who(characterOf(campaign, challenge.seat)), silent }, everyone);
}

function kill(campaign: Campaign, { seat }: Challenge, ctx: Ctx): void {
  const character = characterOf(campaign, seat);
  ctx.emit({ type: 'died', who: who(character), scenario: campaign.scenario, charms: character.charms }, everyone);
  stepOut(campaign, seat);
  campaign.spent.push(...character.pool.splice(0));
  campaign.deaths++;
  character.alive = false;
  character.charms = 0;
}

export const verdict = action({
  command: 'charmed referee verdict',
  label: 'Life or death',
  describe: 'Say whether a lethal challenge has killed the character, or was a close call',
  reply: 'public',
  args: {
    fate: choice({
      label: 'Do they live?',
      options: () => [
        { value: 'lives', label: 'It was a close call' },
        { value: 'dies', label: 'They die' },
      ],
    }),
    words: narration('What happens to them?', 'Tell it'),
  },
  refuse: (seen, me) => unlessReferee(seen, me) ?? (at(seen, 'verdict') ? undefined : notNow(seen)),
  apply(campaign, _me, { fate, words }, ctx) {
    const { challenge } = during(campaign, 'verdict');
    speak(ctx, words);
    if (fate === 'dies') kill(campaign, challenge, ctx);
    else spare(campaign, challenge, false, ctx);
  },
});
