import { everyone, type Game, seatsOf } from '../../engine/index.ts';
import { done, elsewhere, keep, power, special } from './actions/aiming.ts';
import { banish, decree, release, repeal, restore, silence, timer, waive } from './actions/decrees.ts';
import { mercy, pardon, plead, sentence, verdict } from './actions/judgement.ts';
import { stepOut } from './actions/leaving.ts';
import { appoint, confiscate, demand, inspect, next, pick, refuse, reopen, veto } from './actions/meddling.ts';
import { argue, autoOffer, offer, pass } from './actions/offering.ts';
import { card, hand, ledger } from './actions/reading.ts';
import { bow, call, cast, close, curtain, introduce, recast, vote } from './actions/stage.ts';
import { type Court, type PlayerView, questionOf } from './court.ts';
import type { Event } from './events.ts';
import { exit } from './exit.ts';
import { onErasure, onHandover } from './handover.ts';
import { exileOf, naming, ringTimer } from './ledger.ts';
import { pictures } from './pictures/index.ts';
import { DEFAULTS, proceed } from './proceedings.ts';
import { prompt } from './prompt.ts';
import { gather, settings } from './setup.ts';
import { observe } from './sight.ts';
import { aside } from './understudy/asides.ts';
import { move } from './understudy/moves.ts';
import { board } from './wording/board.ts';
import { controls } from './wording/controls.ts';
import { handSections } from './wording/hand.ts';
import { help } from './wording/help.ts';
import { speakerName } from './wording/names.ts';
import { narrate } from './wording/narration.ts';
import { promptText } from './wording/prompts.ts';
import { refusal } from './wording/refusals.ts';
import { summary } from './wording/verdict.ts';

const cardPlay = { offer, autoOffer, pass, hand, argue, special, keep };
const stage = { cast, recast, curtain, bow, close, call, plead };
const scheming = { power, done, ledger, card, elsewhere };
const orders = { decree, repeal, waive, restore, silence, banish, timer, release };
const meddling = { pick, refuse, reopen, veto, demand, inspect, confiscate, appoint, next };
const judgement = { sentence, pardon, mercy, verdict };

/** Stalin's Story, by Victor Gijsbers (2005), with the rulings that docs/stalins-story.md marks. */
export const stalinsStory: Game<Court, PlayerView, Event> = {
  id: 'stalins-story',
  title: 'Stalin’s Story',
  pitch: 'improvise a fairy tale for a listener who can have you shot',
  credit: 'By Victor Gijsbers (2005), after Vladimir Propp',
  premise:
    'Moscow, 1928. One of you is Stalin, who wants a fairy tale and may overrule any rule. Actors improvise it for their lives, and courtiers try to spoil it. Secret cards say what happens next. There are no points, only his favour.',
  contentNote:
    'Black comedy about tyranny: denunciation, humiliation, arrest and illness in the family, execution. Anyone may step out at any moment.',
  seats: { min: 4, best: 6, max: 8 },
  settings,
  commands: { story: 'Play Stalin’s Story', stalin: 'Overrule anything, if you are Stalin' },
  actions: { vote, introduce, ...cardPlay, ...stage, ...scheming, ...orders, ...meddling, ...judgement, stepOut },
  help,
  understudy: { move, aside },
  pictures,
  format: 1,
  setup: gather,
  prompts: (state) => [prompt(state)],
  observe,
  narrate,

  outcome({ room: { step, played } }) {
    if (step.kind !== 'over') return undefined;
    const { enjoyed, condemned } = step.verdict;
    const losers = seatsOf(condemned);
    return { ending: enjoyed ? 'pleased' : 'displeased', losers, summary: summary(step.verdict, played.length) };
  },
  view: (seen) => ({
    prompt: promptText(seen),
    board: board(seen),
    hand: seen.own && handSections(seen, seen.own),
    controls: controls(seen),
  }),
  voice(seen, me) {
    const exile = exileOf(seen, me);
    if (exile) return refusal('outside', exile);
    const gag = naming(seen, me, 'silence');
    return gag ? refusal('silenced', gag) : { name: speakerName(seen, me), to: everyone };
  },
  onDeadline(court, ctx) {
    DEFAULTS[questionOf(court.room)](court, ctx);
    proceed(court, ctx);
  },
  onTimer(court, key, ctx) {
    ringTimer(court.room, key, ctx);
    proceed(court, ctx);
  },
  refuseLeave: (seen, seat) => (seat === seen.stalin ? refusal('needs-stalin') : undefined),
  onLeave(court, seat, ctx) {
    exit(court, seat, 'left', ctx);
    proceed(court, ctx);
  },
  onHandover,
  onErasure,
};
