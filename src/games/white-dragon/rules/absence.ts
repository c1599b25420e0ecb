import { everyone, type SeatId, without } from '../../../engine/index.ts';
import type { Ctx } from '../events.ts';
import { type Evening, type Poll, type Scene, seatsIn, villagerAt } from '../state.ts';
import { finishWith } from './ending.ts';
import { dropDeparted, introduce } from './evening.ts';
import { acceptLove } from './love.ts';
import { closePoll, isDecided } from './polls.ts';
import { answerProposal, useTurn } from './proposals.ts';
import { awaitedAt, proposers, type Question } from './questions.ts';
import { nextVoice } from './reports.ts';
import { askAgain, authorOf, endScene, headingOf, newKey, pollIn, within } from './scenes.ts';
import { ownerOf, secretsOf } from './secrets.ts';
import { playPlainly } from './settling.ts';
import { passTurn } from './turns.ts';

function playSceneByDefault(evening: Evening, scene: Scene, ctx: Ctx): void {
  if (scene.kind === 'proposal') answerProposal(evening, scene, 'resist', undefined, ctx);
  else if (scene.gift) acceptLove(evening, scene, false, undefined, ctx);
  else playPlainly(evening, scene, ctx);
  askAgain(evening, scene.id);
}

/** A missed deadline never spends a power or Love. */
export function playByDefault(evening: Evening, question: Question, ctx: Ctx): void {
  const late = awaitedAt(evening, question);
  if (question.kind === 'poll') closePoll(evening, question, within(evening, question.scene, ctx));
  else if ('id' in question) playSceneByDefault(evening, question, within(evening, headingOf(question), ctx));
  else if (question.kind === 'making') for (const seat of late) introduce(evening, seat, undefined, ctx);
  else if (question.kind === 'day') for (const seat of late) passTurn(evening, seat, undefined, ctx);
  else finishWith(evening, late, ctx);
}

const involves = (scene: Scene, seat: SeatId): boolean =>
  [authorOf(scene), scene.other, 'secret' in scene.stakes && ownerOf(scene.stakes.secret)].includes(seat);

function continueScene(evening: Evening, scene: Scene, leaver: SeatId, ctx: Ctx): void {
  const poll = pollIn(evening, scene.id);
  const dirt = poll?.effect === 'blackmail' ? poll : undefined;
  scene.pledges = scene.pledges.filter(({ by, power }) => by !== leaver && power?.scapegoat !== leaver);
  if (involves(scene, leaver)) {
    const gift = scene.kind === 'proposal' ? null : scene.gift;
    if (gift && gift.to !== leaver) villagerAt(evening, gift.to).love.received++;
    evening.polls = without(evening.polls, dirt);
    ctx.emit({ type: 'voided' }, everyone);
    endScene(evening, scene);
  } else if (scene.proposer === leaver) {
    scene.proposer = nextVoice(evening, authorOf(scene), scene.other);
    ctx.emit({ type: 'summoned', accused: scene.other, voice: scene.proposer }, everyone);
    askAgain(evening, scene.id);
    if (dirt) Object.assign(dirt, { waiting: [scene.proposer], question: newKey(evening) });
  }
}

function continuePoll(evening: Evening, poll: Poll, leaver: SeatId, ctx: Ctx): void {
  poll.waiting = without(poll.waiting, leaver);
  poll.ayes = without(poll.ayes, leaver);
  if (poll.caster === leaver) evening.polls = without(evening.polls, poll);
  else if (isDecided(evening, poll)) closePoll(evening, poll, ctx);
}

/** Whatever waited on a villager who has been removed, or was about them, goes on or is void. */
export function continueWithout(evening: Evening, seat: SeatId, ctx: Ctx): void {
  const { step, round } = evening;
  if (proposers(evening).includes(seat)) useTurn(evening, seat);
  round.queue = without(round.queue, seat);
  for (const scene of evening.scenes) continueScene(evening, scene, seat, within(evening, headingOf(scene), ctx));
  for (const poll of evening.polls) continuePoll(evening, poll, seat, within(evening, poll.scene, ctx));
  if (step.kind === 'making') step.waiting = without(step.waiting, seat);
  else finishWith(evening, [seat], ctx);
}

export function removeVillager(evening: Evening, seat: SeatId): void {
  const leaver = villagerAt(evening, seat);
  evening.departed.push({ seat, first: leaver.name.first });
  evening.villagers = without(evening.villagers, leaver);
  for (const villager of evening.villagers) dropDeparted(villager, seatsIn(evening));
  for (const id of secretsOf(seat)) delete evening.texts[id];
  delete evening.notes[seat];
}
