import type { Command } from '../../../engine/index.ts';
import type { Event } from '../events.ts';
import type { PlayerView } from '../observe.ts';
import type { Classroom } from '../state.ts';
import { approve, powers, veto } from './approvals.ts';
import { fine, pending, spoils } from './choices.ts';
import { realign, reclass, regrant, rename, repip, restatus } from './corrections.ts';
import { deal } from './deal.ts';
import { book, breakout, d20, flee } from './gambles.ts';
import type { ActionKey } from './keys.ts';
import { absent, admit, coteacher, next, nkvd } from './lesson.ts';
import { unshare, write } from './lines.ts';
import { chronicle, debrief, desk, roster, sheet, workbook } from './lookups.ts';
import { name } from './names.ts';
import { enlist, power, withdraw } from './plots.ts';
import { accept, favour, reroll, roll } from './rolls.ts';
import { adopt, discard, events, preview, template, upload } from './sheet.ts';

const students = { roll, reroll, accept, write, unshare, name, power, enlist, withdraw, favour };
const choices = { choice: pending, spoils, fine };
const gambles = { d20, flee, breakout, book };
const teachers = { next, deal, desk, absent, approve, veto, nkvd, admit, coteacher, powers, roster, workbook };
const corrections = { reclass, restatus, realign, repip, regrant, rename };
const sheets = { events, template, upload, preview, adopt, discard };

export const actions: Record<ActionKey, Command<Classroom, PlayerView, Event>> = {
  ...students,
  ...choices,
  ...gambles,
  ...teachers,
  ...corrections,
  ...sheets,
  sheet,
  chronicle,
  debrief,
};
