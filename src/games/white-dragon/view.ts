import type { View } from '../../engine/index.ts';
import { lookup } from './actions/guards.ts';
import { controlsOf } from './controls.ts';
import { type Seen, seatsOf } from './village.ts';
import { boardOf, handOf } from './wording/board.ts';
import { promptOf } from './wording/prompts.ts';

export function view(seen: Seen): View {
  const me = seatsOf(seen).find((seat) => seat === seen.viewer);
  return { prompt: promptOf(seen), board: boardOf(seen), hand: me && handOf(seen, me), controls: controlsOf(seen) };
}

export const sheet = lookup({
  command: 'dragon dossier',
  label: 'See my villager',
  describe: 'Read your villager’s sheet, and the secrets that you know',
  args: {},
  refuse: () => undefined,
  show(seen, me) {
    const isMaking = seen.step.kind === 'making' && seen.step.waiting.includes(me);
    if (!isMaking) return { sections: handOf(seen, me) };
    return {
      sections: [...handOf(seen, me), { title: 'Will they do?', lines: [promptOf(seen)] }],
      controls: controlsOf(seen),
    };
  },
});
