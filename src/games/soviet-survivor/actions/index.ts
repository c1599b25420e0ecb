import { book, breakout, d20, flee } from './chancing.ts';
import { reclass, regrant, rename, repip, restatus } from './correcting.ts';
import { adopt, discard, events, preview, template, upload } from './planning.ts';
import { enlist, fine, power, spoils, withdraw } from './plotting.ts';
import { chronicle, debrief, desk, roster, sheet, workbook } from './reading.ts';
import { accept, favour, reroll, roll } from './rolling.ts';
import { absent, admit, approve, coteacher, next, nkvd, powers, veto } from './teaching.ts';
import { name, write } from './writing.ts';

const studying = { roll, reroll, accept, write, name, power, enlist, withdraw, spoils, fine, favour };
const chancing = { d20, flee, breakout, book };
const teaching = { next, desk, absent, approve, veto, nkvd, admit, coteacher, powers, roster, workbook };
const correcting = { reclass, restatus, repip, regrant, rename };
const planning = { events, template, upload, preview, adopt, discard };

export const actions = { ...studying, ...chancing, ...teaching, ...correcting, ...planning, sheet, chronicle, debrief };
