import {
  compact,
  everyone,
  labelled,
  type Name,
  need,
  type Option,
  only,
  type SeatId,
  without,
} from '../../engine/index.ts';
import type { Campaign, PlayerView, Sheet, Table, Trait } from './campaign.ts';
import { LONGEST, namesTaken } from './character.ts';
import { type Die, kindsOf, SIDES, take } from './dice.ts';
import { type Place, type SheetField, who } from './events.ts';
import { action, byName, choice, number, optional, speak, text, unlessReferee } from './kit.ts';
import { characterOf, draftOf, living, nameOf, present } from './party.ts';
import { storyOf } from './step.ts';
import { dieName, fieldName } from './wording/phrases.ts';
import { refusal } from './wording/refusals.ts';

const MOST_CHARMS = 12;
const MOST_IN_A_HEAP = 40;

type PlaceId = Exclude<Place, object> | SeatId;

const places = (seen: PlayerView): Option<PlaceId>[] => [
  { value: 'bowl', label: 'The bowl' },
  { value: 'spent', label: 'The spent pile' },
  ...byName(present(seen)),
  { value: 'box', label: 'Outside the game' },
];

/** The box has one of every die, however often it is drawn on, and keeps nothing. */
function heapAt(table: Table, place: PlaceId): Die[] {
  if (place === 'box') return [...SIDES];
  return place === 'bowl' || place === 'spent' ? table[place] : characterOf(table, place).pool;
}

const placeAt = (campaign: Campaign, place: PlaceId): Place =>
  place === 'box' || place === 'bowl' || place === 'spent' ? place : who(characterOf(campaign, place));

const reason = optional(text({ label: 'Why?', describe: 'Everyone will read this.', max: 200 }));

const whose = choice({ label: 'Which character?', options: (seen) => byName(living(seen)) });

export const correctDie = action({
  command: 'charmed correct die',
  label: 'Correct a die',
  describe: 'Referee: move a die between the bowl, the pools and the spent pile. It is logged',
  reply: 'public',
  anytime: true,
  weight: 0.1,
  args: {
    from: choice({ label: 'Where is the die?', options: places }),
    die: choice({
      label: 'Which die?',
      absent: 'There is no such die there.',
      options: (seen, _me, { from }: { from: PlaceId }) => labelled(kindsOf(heapAt(seen, from)), dieName),
    }),
    to: choice({ label: 'Where should it be?', options: places }),
    reason,
  },
  refuse(seen, me, { from, to }) {
    const barred = unlessReferee(seen, me) ?? (storyOf(seen) ? undefined : refusal('dice-put-away'));
    if (barred || !from) return barred;
    if (heapAt(seen, from).length === 0) return refusal('empty-place');
    if (to === from) return refusal('same-place');
    return to && heapAt(seen, to).length >= MOST_IN_A_HEAP ? refusal('heap-full', MOST_IN_A_HEAP) : undefined;
  },
  apply(campaign, _me, { from, die, to, reason }, ctx) {
    heapAt(campaign, to).push(take(heapAt(campaign, from), die));
    ctx.emit({ type: 'die-corrected', die, from: placeAt(campaign, from), to: placeAt(campaign, to) }, everyone);
    speak(ctx, reason);
  },
});

export const correctCharms = action({
  command: 'charmed correct charms',
  label: 'Correct Charms',
  describe: 'Referee: set how many Charms a character has. It is logged',
  reply: 'public',
  anytime: true,
  oneForm: true,
  weight: 0.1,
  args: { character: whose, charms: number({ label: 'How many Charms?', min: 0, max: MOST_CHARMS }), reason },
  refuse: unlessReferee,
  apply(campaign, _me, { character: seat, charms, reason }, ctx) {
    const character = characterOf(campaign, seat);
    ctx.emit({ type: 'charms-corrected', who: who(character), from: character.charms, to: charms }, everyone);
    character.charms = charms;
    speak(ctx, reason);
  },
});

const PLAIN_FIELDS = ['name', 'personality', 'background', 'notes'] as const;
const FIELDS: readonly SheetField[] = [
  ...PLAIN_FIELDS,
  'strength1',
  'strength2',
  'strength3',
  'fear1',
  'fear2',
  'goal',
];

const isPlain = (field: SheetField): field is (typeof PLAIN_FIELDS)[number] =>
  PLAIN_FIELDS.some((each) => each === field);

function traitAt({ goal, strengths, fears }: Sheet, field: SheetField): Trait<null> {
  if (field === 'goal') return goal;
  return need((field.startsWith('fear') ? fears : strengths)[Number(field.at(-1)) - 1], 'a trait');
}

const entryAt = (sheet: Sheet, field: SheetField): Name | undefined =>
  (isPlain(field) ? sheet[field] : traitAt(sheet, field).words) ?? undefined;

export const correctSheet = action({
  command: 'charmed correct sheet',
  label: 'Correct a sheet',
  describe: 'Referee: rewrite one entry on a character’s sheet. It is logged, and a secret stays secret',
  reply: 'private',
  anytime: true,
  weight: 0.1,
  args: {
    character: whose,
    entry: choice({
      label: 'Which entry?',
      options: (seen, _me, { character }: { character: SeatId }) =>
        FIELDS.map((value) => ({ value, label: fieldName(value), hint: entryAt(characterOf(seen, character), value) })),
    }),
    words: text({
      label: 'What should it say?',
      max: LONGEST.notes,
      prefill: (seen, _me, { character, entry }: { character?: SeatId; entry?: SheetField }) =>
        character && entry && entryAt(characterOf(seen, character), entry),
      taken: (seen, me, { character, entry }) =>
        character && entry === 'name'
          ? compact([...without(namesTaken(seen), nameOf(seen, character)), draftOf(seen, me)?.name])
          : [],
    }),
  },
  staysPrivate: ({ entry }) => entry === 'notes',
  refuse: unlessReferee,
  apply(campaign, me, { character: seat, entry: field, words }, ctx) {
    const character = characterOf(campaign, seat);
    const corrected = { type: 'sheet-corrected', who: who(character), field } as const;
    const isSecret = isPlain(field) ? field === 'notes' : !traitAt(character, field).known;
    if (isPlain(field)) character[field] = words;
    else traitAt(character, field).words = words;
    ctx.emit({ ...corrected, words: isSecret ? null : words }, everyone);
    if (isSecret) ctx.emit({ ...corrected, words }, only([seat, me], 'end'));
  },
});
