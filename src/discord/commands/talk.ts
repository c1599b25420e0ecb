import { randomInt } from 'node:crypto';
import { isRefusal } from '../../engine/refusal.ts';
import { said } from '../../engine/words.ts';
import { houseRoll, MAX_FORMULA, parseDice, rollTerms } from '../../host/house-roll.ts';
import { MAX_SPEECH, say } from '../../host/speaking.ts';
import { NO_TABLE, sentence } from '../call.ts';
import { change } from '../conclusion.ts';
import type { Feature, SlashCall } from '../feature.ts';
import { atTable, stringOption } from './slash-options.ts';

async function roll(call: SlashCall): Promise<void> {
  const terms = parseDice(call.interaction.options.getString('dice', true));
  if (isRefusal(terms)) return call.refuse(terms);
  const table = call.interaction.guildId ? call.tableHere() : undefined;
  const seat =
    table && !isRefusal(table) && table.isUnderWay ? table.seatOf(call.interaction.user.id)?.seat : undefined;
  if (table && !isRefusal(table) && seat)
    return change(call, table, (sitting) => houseRoll(sitting, seat, terms), { reply: 'public' });

  // Away from a game there is no log to keep it in, and no seed to check it by.
  const text = rollTerms(said(call.actorAt().name), terms, (sides) => randomInt(sides) + 1);
  const [part] = call.renderer.render({ ...NO_TABLE, lines: [sentence(text)] });
  if (part) await call.answer.publicly(part);
}

export const talk: Feature = {
  commands: [
    {
      path: 'say',
      describe: 'Speak in character. It goes into the log',
      options: [stringOption('text', 'What you say', { required: true, max_length: MAX_SPEECH })],
      run: atTable((call, table) => {
        const text = call.interaction.options.getString('text', true);
        return change(call, table, (sitting) => say(sitting, call.actorAt(table), text), {
          reply: 'public',
          done: 'Said.',
        });
      }),
    },
    {
      path: 'roll',
      describe: 'Roll dice for a house rule',
      options: [stringOption('dice', 'Such as d20 or 2d6+1', { required: true, max_length: MAX_FORMULA })],
      run: roll,
    },
  ],
};
