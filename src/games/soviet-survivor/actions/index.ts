import { admit, coteacher } from './admitting.ts';
import { fine, pending, spoils } from './answering.ts';
import { approve, powers, veto } from './approving.ts';
import { reclass, regrant, rename, repip, restatus } from './correcting.ts';
import { breakout, d20, flee } from './gambling.ts';
import { name } from './naming.ts';
import { adopt, discard, events, preview, template, upload } from './planning.ts';
import { enlist, power, withdraw } from './plotting.ts';
import { book } from './publishing.ts';
import { chronicle, debrief, desk, roster, sheet, workbook } from './reading.ts';
import { accept, favour, reroll, roll } from './rolling.ts';
import { absent, next, nkvd } from './teaching.ts';
import { unshare, write } from './writing.ts';

const studying = { roll, reroll, accept, write, unshare, name, power, enlist, withdraw, favour };
const answering = { choice: pending, spoils, fine };
const risking = { d20, flee, breakout, book };
const teaching = { next, desk, absent, approve, veto, nkvd, admit, coteacher, powers, roster, workbook };
const correcting = { reclass, restatus, repip, regrant, rename };
const planning = { events, template, upload, preview, adopt, discard };

export const actions = {
  ...studying,
  ...answering,
  ...risking,
  ...teaching,
  ...correcting,
  ...planning,
  sheet,
  chronicle,
  debrief,
};
