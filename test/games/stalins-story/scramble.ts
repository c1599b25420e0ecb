import { userText } from '../../../src/engine/index.ts';

/** Deals again every card that the viewer cannot see, and changes every answer given ahead but their own. */
export function scramble(court, viewer, random) {
  const { step, subjects } = court.room;
  const glimpsed = step.stage === 'take' && step.chooser === viewer ? step.from : undefined;
  const others = subjects.map(({ seat }) => seat).filter((seat) => seat !== viewer);
  const hidden = others.filter((seat) => seat !== glimpsed);

  const pile = random.shuffle([...court.undealt, ...hidden.flatMap((seat) => court.hands[seat])]);
  for (const seat of hidden) court.hands[seat] = pile.splice(0, court.hands[seat].length);
  court.undealt = pile;

  for (const seat of others) {
    const offers = court.hands[seat].map((card) => ({ seat, card, plea: userText('Another plea') }));
    court.answers[seat] = random.chance(1, 3) ? undefined : random.pick(['pass', ...offers.slice(0, 2)]);
  }
  for (const seat of others) {
    court.aims[seat] = random.chance(1, 2) ? undefined : { card: 17, targets: [], said: userText('Another aim') };
    court.lastPleas[seat] = random.chance(1, 2) ? undefined : { words: userText('Another plea') };
  }
  if (viewer !== court.room.stalin) court.preference = random.pick(['lowest', 'highest']);
  court.traces = court.traces.filter(({ did }) => did !== 'move');
  court.spared = court.spared.filter(({ owner }) => owner === viewer);
}

/** Changes what a player has written ahead, and who has asked them to be spared. */
export function scrambleOwn(court, seat, random) {
  const answer = court.answers[seat];
  if (answer?.card) answer.plea = userText('Another plea');
  court.aims[seat] = { card: 17, targets: [], said: userText('Another aim') };
  court.lastPleas[seat] = { words: userText('Another plea') };
  court.spared.push({ card: 30, owner: seat, seat: random.pick([court.room.stalin, seat]) });
}
