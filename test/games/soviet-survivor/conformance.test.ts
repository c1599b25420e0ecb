import { expect, test } from 'vitest';
import { userText } from '../../../src/engine/index.ts';
import { playthrough } from '../../../src/engine/testing/playthrough.ts';
import { sovietSurvivor } from '../../../src/games/soviet-survivor/index.ts';
import { sheetOf } from '../../../src/games/soviet-survivor/state.ts';
import { testConformance } from '../../support/conformance.ts';

function scramble(room, viewer, random) {
  const mine = room.students.find(({ seat }) => seat === viewer)?.characters ?? [];
  const isOthers = (id) => !mine.includes(id);
  const anyone = () => random.pick(room.characters).id;

  room.recruits = room.recruits.filter(({ who }) => !isOthers(who) || random.chance(1, 2));
  for (const recruit of room.recruits.filter(({ who }) => isOthers(who))) {
    Object.assign(recruit, { side: random.pick(['cossacks', 'soldiers']), volunteers: !recruit.volunteers });
  }
  if (room.question && isOthers(room.question.who)) room.question = { kind: 'favour', who: room.question.who };
  if (room.teachers.includes(viewer)) return;

  if (room.undealt) for (const character of room.characters) Object.assign(character, { class: 'nkvd', born: 'nkvd' });
  const other = { title: userText('Another event'), odds: sheetOf(room)[0].odds, extras: ['d20'] };
  room.sheet = sheetOf(room).map((episode, index) => (index < room.round ? episode : other));
  room.draft = [other];
  for (const plot of room.plots.filter(({ by }) => isOthers(by))) Object.assign(plot, { target: anyone() });

  // The public knows how many students are still to roll, and nothing of their dice or of whose characters they are.
  const others = room.students.filter(({ seat }) => seat !== viewer);
  const seats = others.map(({ seat }) => seat).reverse();
  others.forEach((student, index) => {
    Object.assign(student, { seat: seats[index], rerolls: student.rerolls + 1 });
    for (const roll of student.rolls) roll.dice = roll.dice.map((face) => (face % 6) + 1);
    if (student.gamble) student.gamble.dice[0]++;
  });
}

const needs = ({ characters }) => characters.map(({ name }) => name);

// A size counts the teacher.
testConformance(sovietSurvivor, { sizes: [2, 3, 26, 41], scramble, needs, games: 1 });

test('its playthrough', async () => {
  await expect(playthrough(sovietSurvivor, { players: 7, seed: 'b' })).toMatchFileSnapshot('playthrough.txt');
});
