import { expect, test } from 'vitest';
import { faceFor } from '../../src/engine/art/face-choice.ts';
import { drawFace, FACES, STALIN_FACE } from '../../src/engine/art/faces.ts';

function cast(names) {
  const taken = [];
  for (const name of names) taken.push(faceFor(name, taken));
  return taken;
}

test('no two faces are drawn alike, and none is given twice while another is free', () => {
  expect(new Set([...FACES, STALIN_FACE].map(drawFace)).size).toBe(FACES.length + 1);
  expect(new Set(cast(FACES.map((_, index) => `Extra ${index}`))).size).toBe(FACES.length);
});

test('a table of eight has eight different heads, which suit their names', () => {
  const women = ['Darya Sapozhnikova', 'Marfa', 'Yevdokia Ozerskaya'];
  const men = ['Nikita Gusev', 'Ilya', 'Ferapont Kuzmich Volkov'];
  const faces = cast([...women, ...men, 'Sam', 'The Referee']);
  expect(new Set(faces.map(({ head }) => head)).size).toBe(8);
  expect(faces.map(({ suits }) => suits)).toEqual([
    ...Array(3).fill('female'),
    ...Array(3).fill('male'),
    undefined,
    undefined,
  ]);
});

test("only Stalin has Stalin's face", () => {
  expect(cast(['Stalin’s cook', 'Comrade Stalin', 'Stalin']).map((face) => face === STALIN_FACE)).toEqual([
    false,
    true,
    false,
  ]);
});
