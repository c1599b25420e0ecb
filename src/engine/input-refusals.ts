import { refusals } from './refusal.ts';
import { listed, type Phrase, t } from './text.ts';

const MOST_OPTIONS_NAMED = 12;

/** What a player reads when an argument is not accepted, in any game. */
export const inputRefusal = refusals({
  blank: (label: string) => `“${label}” is empty. Write something.`,
  'too-long': (label: string, max: number, length: number) =>
    `“${label}” takes at most ${max} characters, and that is ${length}. Shorten it.`,
  'name-taken': (name: Phrase) => t`“${name}” is taken at this table. Choose another name.`,
  'bad-number': (label: string, min: number, max: number) => `“${label}” takes a whole number from ${min} to ${max}.`,
  'bad-duration': () => 'Give a time from 1 second to 30 days, such as 30s, 10 min, 1h30 or 2 days.',
  'no-file': () => 'Attach a file.',
  'too-few': (label: string, min: number) => `Pick at least ${min} for “${label}”.`,
  'too-many': (label: string, max: number) => `Pick at most ${max} for “${label}”.`,
  'nothing-to-pick': (label: string) => `There is nothing to pick for “${label}” now.`,
  'not-offered': (shown: Phrase, labels: readonly Phrase[], absent?: string) => {
    const named = labels.length > MOST_OPTIONS_NAMED ? [...labels.slice(0, MOST_OPTIONS_NAMED), 'others'] : labels;
    const wayOn = named.length > 0 ? t`You can pick ${listed(named, 'or')}.` : 'There is nothing to pick now.';
    return t`“${shown}” is not on offer. ${absent ? `${absent} ` : ''}${wayOn}`;
  },
});
