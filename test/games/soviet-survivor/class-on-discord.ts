import { openBot } from '../../support/bot.ts';

export const NEXT = /^Teacher: (begin|call|close|next|debrief)/;

export async function openClass(students, onlookers = 0) {
  const world = await openBot({ people: 1 + students + onlookers });
  const [teacher, ...pupils] = world.people.slice(0, 1 + students);
  // A name that no character can be dealt.
  for (const [index, pupil] of pupils.entries()) pupil.rename(`Pupil ${index + 1}`);
  await world.begin('soviet-survivor', { players: [teacher, ...pupils] });
  return { world, teacher, pupils, stranger: world.people[1 + students], room: () => world.table().match.state };
}

export const lastPrivate = (world, person) => person.sees(world.channel).findLast(({ onlyFor }) => onlyFor);

/** Confirms, if the dice have left someone deciding on a re-roll. */
export async function moveOn(world, teacher) {
  const { prompt } = world.table().record;
  await world.click(teacher, NEXT);
  if (world.table().isOpen && world.table().record.prompt === prompt)
    await world.click(teacher, NEXT, lastPrivate(world, teacher));
}

export const fileIn = (world, message, name) =>
  world.discord.file(message.attachments.find(({ filename }) => filename === name)).toString();

const MOST_STEPS = 50;

/** Takes a step until the goal is reached, and fails if it never is. */
export async function stepUntil(isReached, step) {
  for (let steps = 0; !isReached(); steps++) {
    if (steps === MOST_STEPS) throw new Error(`${isReached} is still false after ${MOST_STEPS} steps`);
    await step();
  }
}
