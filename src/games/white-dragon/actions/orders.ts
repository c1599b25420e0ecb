import { need, replyTo } from '../../../engine/index.ts';
import { within } from '../rules/scenes.ts';
import { speak, takePart } from '../rules/speech.ts';
import { ARGS, TEXT, WORDS } from '../text/actions.ts';
import { refusal } from '../text/refusals.ts';
import { action, choice, move, sceneOptions, spokenWords } from './builders.ts';
import { notNow } from './guards.ts';

export const orders = move({
  ...TEXT.orders,
  command: 'village orders',
  reply: 'private',
  anytime: true,
  weight: 0.5,
  args: { dice: choice(ARGS.orders) },
  refuse: (seen, me) => (seen.step.kind === 'day' ? undefined : notNow(seen, me, 'orders')),
  apply({ notes }, me, { dice }, ctx) {
    notes[me] = { ...notes[me], orders: dice };
    ctx.emit({ type: 'ordered', orders: dice }, replyTo(me, 'never'));
  },
});

export const write = action({
  ...TEXT.write,
  command: 'village write',
  reply: 'public',
  anytime: true,
  survivesUndo: true,
  args: {
    scene: choice({
      ...ARGS.scene,
      options: (seen) => sceneOptions(seen, seen.own.unwritten?.map(({ scene }) => scene) ?? []),
    }),
    words: spokenWords(WORDS.side),
  },
  refuse: ({ own }) => (own.unwritten?.length ? undefined : refusal('nothing-unwritten')),
  apply(evening, me, { scene, words }, ctx) {
    const part = need(takePart(evening, me, scene), 'a part to write');
    if (words) speak(evening, part.as, 'urging', words, within(evening, part.scene, ctx));
    else ctx.emit({ type: 'left-unwritten' }, replyTo(me, 'never'));
  },
});
