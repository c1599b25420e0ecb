import { atSeat, everyone, type Game, need, player, seatsOf, without, withoutSeat } from '../../engine/index.ts';
import { type Event, who } from './events.ts';
import type { PlayerView } from './observe.ts';
import { announceScenario } from './rules/campaign.ts';
import { castReadyMade, finishCasting } from './rules/characters.ts';
import { answerPlea } from './rules/charms.ts';
import { declineChallenge, removeFromDanger } from './rules/danger.ts';
import { spare } from './rules/death.ts';
import { replaceErased } from './rules/erasure.ts';
import { awaitEpilogues, callEpilogues, closeScenario, endEpilogue, openScenario } from './rules/scenario.ts';
import { byStep } from './rules/step.ts';
import { LAST_SCENARIO, tellingsLeft } from './rules/themes.ts';
import { countVotes, honour, removeFromVote } from './rules/vote.ts';
import { type Campaign, FEWEST_SEATS, findCharacter, living, present, uncast } from './state.ts';
import { summary } from './text/narration.ts';
import { THE_REFEREE } from './text/phrases.ts';
import { refusal } from './text/refusals.ts';

export const lifecycle = {
  setup({ seats, host, options }, ctx) {
    const campaign: Campaign = {
      seats: [...seats],
      referee: seats.find((seat) => seat === options.referee) ?? host,
      rotating: options.rotation === 'rotating',
      secretBallots: options.ballot === 'secret',
      scenario: 1,
      phase: { name: 'casting', gathered: false },
      themesUsed: [],
      telling: null,
      characters: [],
      drafts: [],
      deaths: 0,
      bowl: [],
      spent: [],
    };
    announceScenario(campaign, ctx);
    return campaign;
  },

  outcome(campaign) {
    if (campaign.phase.name !== 'over') return undefined;
    return {
      ending: campaign.deaths === 0 ? 'all lived' : living(campaign).length > 0 ? 'some died' : 'none lived',
      losers: seatsOf(campaign.characters.filter(({ alive }) => !alive)),
      summary: summary(campaign),
    };
  },

  voice(seen, me) {
    const name = me === seen.referee ? THE_REFEREE : atSeat(present(seen), me)?.name;
    return { name: name ?? player(me), to: everyone };
  },

  /** Silence moves the story on, and never kills. */
  onDeadline: (campaign, ctx) =>
    byStep<void>(campaign, {
      casting(step) {
        step.gathered = true;
        for (const seat of uncast(campaign)) castReadyMade(campaign, seat, ctx);
        finishCasting(campaign, ctx);
      },
      opening: () => openScenario(campaign, need(tellingsLeft(campaign)[0], 'an unused Theme'), ctx),
      story: () => (campaign.scenario === LAST_SCENARIO ? callEpilogues(campaign, ctx) : closeScenario(campaign, ctx)),
      challenge: () => declineChallenge(campaign, true, ctx),
      'last-chance': ({ challenge }) => spare(campaign, challenge, true, ctx),
      verdict: ({ challenge }) => spare(campaign, challenge, true, ctx),
      plea: () => answerPlea(campaign, false, ctx),
      epilogues: () => awaitEpilogues(campaign, []),
      closing: () => closeScenario(campaign, ctx),
      vote: () => countVotes(campaign, ctx),
      tie: ({ candidates }) => honour(campaign, ctx.dice.pick(candidates), 'lots', ctx),
      over: () => undefined,
    }),

  refuseLeave(seen, seat) {
    if (seat === seen.referee) return refusal('referee-needed');
    return seen.seats.length > FEWEST_SEATS ? undefined : refusal('too-few');
  },

  onLeave(campaign, seat, ctx) {
    removeFromDanger(campaign, seat);
    const character = findCharacter(campaign, seat);
    if (character?.alive) {
      campaign.bowl.push(...character.pool);
      ctx.emit({ type: 'departed', who: who(character), dice: character.pool }, everyone);
    }
    campaign.seats = without(campaign.seats, seat);
    campaign.characters = withoutSeat(campaign.characters, seat);
    campaign.drafts = withoutSeat(campaign.drafts, seat);
    if (campaign.phase.name === 'casting') finishCasting(campaign, ctx);
    else if (campaign.phase.name === 'epilogues') endEpilogue(campaign, seat);
    else removeFromVote(campaign, seat, ctx);
  },

  /** The Referee reads everyone's Goal and notes, and where the job rotates, so has every seat or it will. */
  isReserved: ({ referee, rotating }, seat) => rotating || seat === referee,

  /** A character whom the others have not met is its author's own. */
  onHandover(campaign, seat) {
    campaign.drafts = withoutSeat(campaign.drafts, seat);
  },

  onJoin(campaign, seat, ctx) {
    campaign.seats.push(seat);
    ctx.emit({ type: 'joined', seat }, everyone);
  },

  onErasure: replaceErased,
} satisfies Partial<Game<Campaign, PlayerView, Event>>;
