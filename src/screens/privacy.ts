import { join } from '../engine/index.ts';
import { notice, sectionsScreen } from './notice.ts';
import type { Screen } from './screen.ts';
import { forgetWarning, policy } from './text/privacy.ts';

export const policyScreen = (...settings: Parameters<typeof policy>): Screen =>
  sectionsScreen(Object.entries(policy(...settings)).map(([title, text]) => ({ title, lines: [text] })));

export const forgetScreen = (seated: number): Screen => notice(join(forgetWarning(seated), '\n\n'));
