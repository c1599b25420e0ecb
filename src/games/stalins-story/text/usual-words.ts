import { DAY, parseDuration, SECOND } from '../../../engine/index.ts';
import { DECK, STOCK_PARTS, type StockPart } from '../rules/cards.ts';
import type { KnownSpan } from '../rules/orders.ts';
import { GROUPS, type Office, RULES, type Rule, type UsualFate } from '../rules/terms.ts';
import { expandIfCard } from './card-words.ts';
import { GROUP_LABELS, PART_NAMES, RULE_TEXT } from './names.ts';

// The words that the secretary understands, where Stalin may use any. They arrive in lower case.

export const MYSELF = { hint: 'Yourself', aliases: ['me', 'myself', 'stalin'] };

const GROUP_ALIASES = {
  everyone: ['all', 'everybody', 'all of them', 'all of you', 'all players', 'the room'],
  actors: ['all actors', 'all the actors', 'the cast', 'the troupe'],
  courtiers: ['all courtiers', 'all the courtiers', 'the court'],
};

export const GROUP_OPTIONS = GROUPS.map((value) => ({
  value,
  label: GROUP_LABELS[value],
  aliases: GROUP_ALIASES[value],
}));

export const OTHER_WHOM = {
  lots: { value: 'lots', label: 'Someone at random', aliases: ['somebody', 'anyone', 'anybody'] },
  leader: { value: 'leader', label: 'The leader' },
  except: { value: 'except', label: 'except', aliases: ['but'], unlisted: true },
} as const;

/** Without its hyphens, its full stop and the small words that it opens with. */
const bare = (typed: string): string =>
  typed
    .replace(/[.!]+$/, '')
    .replaceAll('-', ' ')
    .replace(/^(?:(?:to|as|for|an?|the|my) )+/, '');

const meaningOf = <Meaning>(typed: string, phrases: readonly (readonly [RegExp, Meaning])[]): Meaning | undefined =>
  phrases.find(([phrase]) => phrase.test(bare(typed)))?.[1];

const COUNTS = ['one', 'two', 'three', 'four', 'five', 'six', 'seven', 'eight', 'nine', 'ten'];
const IN_SCENES =
  /^(?:(?:until|till|the|rest|end|of|this|next|whole) )*(?:(\w+) )?(scene|card|round|turn)s?(?: ends| is over| is played)?$/;
const FOR_GOOD =
  /^(?:from now on|henceforth|until further notice|until i say (?:so|otherwise|stop)|indefinitely|good|ever|forever|always|life|permanently|(?:rest of the |whole )?(?:evening|game|night|tale))$/;
const LONGEST_TIMER = 30 * DAY;

function recogniseSpan(typed: string): KnownSpan | undefined {
  const lasts = parseDuration(typed.replace(/^(?:for )?(?:the )?next /, ''));
  if (lasts && lasts >= SECOND && lasts <= LONGEST_TIMER) return { lasts };
  if (FOR_GOOD.test(bare(typed))) return {};
  const [, amount = 'one', unit] = IN_SCENES.exec(bare(typed)) ?? [];
  const left = COUNTS.indexOf(amount) + 1 || Number(amount);
  if (!unit || !Number.isSafeInteger(left) || left < 1) return undefined;
  const from = meaningOf<KnownSpan['from']>(typed, [
    [/\b(?:until|till|rest|this)\b(?!.*\bend of (?:the )?next\b)/, 'this'],
    [/\bnext\b/, 'next'],
  ]);
  return { countdown: { unit: unit === 'card' ? 'card' : 'scene', left }, ...(from && { from }) };
}

export const SPANS = {
  suggestions: ['This scene', '2 scenes', 'One card', '1 minute', '10 minutes', '1 day', 'For good'],
  recognise: recogniseSpan,
};

/** "Three more" is so many cards, where a bare 3 is card 3. */
export function expandDeal(typed: string): string {
  const words = typed.trim().toLowerCase();
  const [, amount = ''] = /^(\w+)(?: (?:more|extra|new|cards?|each))+$/.exec(words) ?? [];
  const drawn = /^(?:an?|another)$/.test(amount) ? 1 : COUNTS.indexOf(amount) + 1 || Number(amount);
  if (drawn > 0) return `draw-${Math.min(drawn, DECK.length)}`;
  if (/\b(?:pass|swap|exchange|rotate)\b.*\b(?:hands?|cards|left|right)\b/.test(words)) return 'passed-on';
  return /\b(?:(?:re)?shuffle|redeal|new hands?)\b/.test(words) ? 'afresh' : expandIfCard(typed);
}

export const expandSeizure = (typed: string): string =>
  /^(?:everything|(?:all|every)\b.*\bcards?|.*\bhand)$/i.test(typed.trim()) ? 'all' : expandIfCard(typed);

export const THE_BEGINNING = [
  'the beginning',
  'beginning',
  'the start',
  'start',
  'the first',
  'the whole story',
  'everything',
];

/** What else a part is called. */
export const partAliases = (part: StockPart): string[] =>
  [bare(part), ...(part === 'hero' ? ['boy'] : [])].flatMap((name) => [name, `the ${name}`]);

export const FATE_WORDS = {
  suggestions: ['Death', 'The Gulag'],
  prefill: () => 'The Gulag',
  recognise: (typed: string) =>
    meaningOf<{ fate: UsualFate }>(typed, [
      [/^(?:death|die|execut(?:e|ion)|shoot|firing squad|(?:be )?(?:shot|executed))$/, { fate: 'death' }],
      [/^gulag$/, { fate: 'gulag' }],
    ]),
};

function recognisePart(typed: string): { part: StockPart } | undefined {
  const part = STOCK_PARTS.find((each) => partAliases(each).includes(bare(typed)));
  return part && { part };
}

export const PARTS = { suggestions: STOCK_PARTS.map((part) => PART_NAMES[part]), recognise: recognisePart };

export const OFFICES = {
  suggestions: ['Actor', 'Courtier', 'Leader', 'The other role', 'No longer leader'],
  recognise: (typed: string) =>
    meaningOf<{ office: Office } | { change: 'swap' | 'depose' }>(typed, [
      [/^(?:actors?|actress)$/, { office: 'actor' }],
      [/^courtiers?$/, { office: 'courtier' }],
      [/^(?:actors'? )?leader(?: of the actors)?$/, { office: 'leader' }],
      [/^(?:other role|swap|(?:swap|switch|change|trade) (?:roles|places|sides))$/, { change: 'swap' }],
      [/^(?:(?:no longer|not|ex|former) (?:the )?leader|deposed)$/, { change: 'depose' }],
    ]) ?? recognisePart(typed),
};

const SUCCESSION =
  /^(?:(?:card|numerical|ascending) order|order of (?:the )?cards|(?:card )?numbers|(?:cards|numbers) must (?:go up|rise|be higher))$/;

export const RULE_WORDS = {
  suggestions: [...RULES.map((rule) => RULE_TEXT[rule].label), 'The rule of death', 'All the rules of offering'],
  /** By any part of a name that only one rule has. */
  recognise(typed: string): { rule: Rule | 'death' | 'all' } | undefined {
    if (/^(?:all|every(?:thing| rule)|all (?:of )?(?:them|(?:the )?rules(?: of offering)?))$/.test(bare(typed)))
      return { rule: 'all' };
    if (SUCCESSION.test(bare(typed))) return { rule: 'succession' };
    const wanted = bare(typed)
      .replace(/^rule of | rule$/, '')
      .replace('5', 'five');
    const [rule, another] = [...RULES, 'death' as const].filter((each) => bare(each).includes(wanted));
    return rule && !another ? { rule } : undefined;
  },
};
