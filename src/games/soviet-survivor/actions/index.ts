import { admit, coteacher } from './admissions.ts';
import { approve, powers, veto } from './approvals.ts';
import { fine, pending, spoils } from './choices.ts';
import { reclass, regrant, rename, repip, restatus } from './corrections.ts';
import { breakout, d20, flee } from './gambles.ts';
import { absent, next, nkvd } from './lesson.ts';
import { unshare, write } from './lines.ts';
import { chronicle, debrief, desk, roster, sheet, workbook } from './lookups.ts';
import { name } from './names.ts';
import { enlist, power, withdraw } from './plots.ts';
import { book } from './publishing.ts';
import { accept, favour, reroll, roll } from './rolls.ts';
import { adopt, discard, events, preview, template, upload } from './sheet.ts';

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
