import { dice, type Line, line, type Phrase, t } from '../../../../engine/index.ts';
import type { Character, Side, Village } from '../../state.ts';
import { nameOf } from '../names.ts';

export const story = (text: Phrase): Line => line('story', text);

export const highlight = (text: Phrase, weight?: number): Line =>
  line('story', text, { highlight: true, ...(weight !== undefined && { weight }) });

/** One play of the many in an argument or a match. */
export const playLine = (text: Phrase): Line => line('dice', text, { fleeting: true });

export const rolls = (village: Village, parties: Record<Side, Character>, hands: Record<Side, number[]>): Phrase =>
  t`${nameOf(village, parties.proposer)} rolls ${dice(hands.proposer)}, ${nameOf(village, parties.other)} ${dice(hands.other)}.`;
