import { compact, everyone, type Game, need, player, seatsOf, without, withoutSeat } from '../../engine/index.ts';
import { type Event, who } from './events.ts';
import type { PlayerView } from './observe.ts';
import { advance } from './rules/advance.ts';
import { announceScenario } from './rules/campaign.ts';
import { castReadyMade, finishCasting } from './rules/characters.ts';
import { answerPlea } from './rules/charms.ts';
import { declineChallenge, removeFromDanger } from './rules/danger.ts';
import { spare } from './rules/death.ts';
import { replaceErased } from './rules/erasure.ts';
import { dropPlansOf, wordsAhead } from './rules/plans.ts';
import { awaitEpilogues, callEpilogues, closeScenario, endEpilogue, openScenario } from './rules/scenario.ts';
import { byStep } from './rules/step.ts';
import { LAST_SCENARIO, tellingsLeft } from './rules/themes.ts';
import { countVotes, honour, removeFromVote } from './rules/vote.ts';
import { type Campaign, FEWEST_SEATS, findCharacter, living, uncast } from './state.ts';
import { summary } from './text/narration.ts';
import { THE_REFEREE } from './text/phrases.ts';
import { refusal } from './text/refusals.ts';
import { extrasIn } from './text/strangers.ts';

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
      losers: seatsOf(campaign.characters.filter(({ alive, outcast }) => !alive && !outcast)),
      scenes: campaign.dangers,
      summary: summary(campaign),
    };
  },

  roles: [THE_REFEREE],

  voice(seen, me) {
    const own = findCharacter(seen, me)?.name;
    const isReferee = me === seen.referee && !(own && seen.phase.name === 'over');
    return { name: isReferee ? THE_REFEREE : (own ?? player(me)), to: everyone };
  },

  /** The Referee speaks for the people whom the party may meet. */
  parts: (seen, me) =>
    me === seen.referee ? compact([...extrasIn(seen.scenario), THE_REFEREE, findCharacter(seen, me)?.name]) : [],

  characters: ({ characters, referee, scenario }) => [
    ...characters.map(({ name, seat }) => ({ name, seat })),
    ...[THE_REFEREE, ...extrasIn(scenario)].map((name) => ({ name, seat: referee })),
  ],

  /** Silence moves the story on, and never kills. */
  onDeadline(campaign, ctx) {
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
    });
    advance(campaign, ctx);
  },

  refuseLeave(seen, seat) {
    if (seat === seen.referee) return refusal('referee-needed');
    return seen.seats.length > FEWEST_SEATS ? undefined : refusal('too-few');
  },

  onLeave(campaign, seat, ctx) {
    dropPlansOf(campaign, seat);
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
    advance(campaign, ctx);
  },

  /** The Referee reads everyone's Goal and notes, and where the job rotates, so has every seat or it will. */
  isReserved: ({ referee, rotating }, seat) => rotating || seat === referee,

  /** A character whom the others have not met is its author's own, and so is whatever they gave ahead. */
  onHandover(campaign, seat) {
    dropPlansOf(campaign, seat);
    campaign.drafts = withoutSeat(campaign.drafts, seat);
  },

  onJoin(campaign, seat, ctx) {
    campaign.seats.push(seat);
    ctx.emit({ type: 'joined', seat }, everyone);
  },

  onErasure: replaceErased,

  wordsAhead,
} satisfies Partial<Game<Campaign, PlayerView, Event>>;
