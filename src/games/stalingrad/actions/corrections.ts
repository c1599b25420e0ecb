import { compact, everyone, labelled, type Option, only, type SeatId, without } from '../../../engine/index.ts';
import { type Place, type SheetField, speak, who, whoAt } from '../events.ts';
import type { PlayerView } from '../observe.ts';
import { type Die, kindsOf, SIDES, take } from '../rules/dice.ts';
import { entryAt, FIELDS, isPlain, LONGEST, traitAt } from '../rules/sheet.ts';
import { storyOf } from '../rules/step.ts';
import { type Campaign, characterOf, draftOf, living, nameOf, present, type Table } from '../state.ts';
import { ASK, PLACE_LABELS, TEXT } from '../text/actions.ts';
import { dieName, fieldName } from '../text/phrases.ts';
import { refusal } from '../text/refusals.ts';
import { action, byName, choice, namesTaken, number, text, words } from './builders.ts';
import { unlessReferee } from './guards.ts';

const MOST_CHARMS = 12;
const MOST_IN_A_PLACE = 40;

type PlaceId = Exclude<Place, object> | SeatId;

function places(seen: PlayerView): Option<PlaceId>[] {
  const named = (...values: Exclude<Place, object>[]) => labelled(values, (value) => PLACE_LABELS[value]);
  return [...named('bowl', 'spent'), ...byName(present(seen)), ...named('box')];
}

/** The box has one of every die, however often it is drawn on, and keeps nothing. */
function diceAt(table: Table, place: PlaceId): Die[] {
  if (place === 'box') return [...SIDES];
  return place === 'bowl' || place === 'spent' ? table[place] : characterOf(table, place).pool;
}

const placeAt = (campaign: Campaign, place: PlaceId): Place =>
  place === 'box' || place === 'bowl' || place === 'spent' ? place : whoAt(campaign, place);

const reason = words(ASK.reason);

const whose = choice({ ...ASK.whose, options: (seen) => byName(living(seen)) });

export const correctDie = action({
  command: 'charmed correct die',
  ...TEXT.correctDie,
  reply: 'public',
  anytime: true,
  weight: 0.1,
  args: {
    from: choice({ ...ASK.correctDieFrom, options: places }),
    die: choice({
      ...ASK.die,
      options: (seen, _me, { from }: { from: PlaceId }) => labelled(kindsOf(diceAt(seen, from)), dieName),
    }),
    to: choice({ ...ASK.correctDieTo, options: places }),
    reason,
  },
  refuse(seen, me, { from, to }) {
    const barred = unlessReferee(seen, me) ?? (storyOf(seen) ? undefined : refusal('dice-put-away'));
    if (barred || !from) return barred;
    if (diceAt(seen, from).length === 0) return refusal('empty-place');
    if (to === from) return refusal('same-place');
    return to && diceAt(seen, to).length >= MOST_IN_A_PLACE ? refusal('heap-full', MOST_IN_A_PLACE) : undefined;
  },
  apply(campaign, _me, { from, die, to, reason }, ctx) {
    diceAt(campaign, to).push(take(diceAt(campaign, from), die));
    speak(ctx, reason);
    ctx.emit({ type: 'die-corrected', die, from: placeAt(campaign, from), to: placeAt(campaign, to) }, everyone);
  },
});

export const correctCharms = action({
  command: 'charmed correct charms',
  ...TEXT.correctCharms,
  reply: 'public',
  anytime: true,
  oneForm: true,
  weight: 0.1,
  args: { character: whose, charms: number({ ...ASK.charms, min: 0, max: MOST_CHARMS }), reason },
  refuse: unlessReferee,
  apply(campaign, _me, { character: seat, charms, reason }, ctx) {
    const character = characterOf(campaign, seat);
    speak(ctx, reason);
    ctx.emit({ type: 'charms-corrected', who: who(character), from: character.charms, to: charms }, everyone);
    character.charms = charms;
  },
});

export const correctSheet = action({
  command: 'charmed correct sheet',
  ...TEXT.correctSheet,
  reply: 'private',
  anytime: true,
  weight: 0.1,
  args: {
    character: whose,
    entry: choice({
      ...ASK.correctSheetEntry,
      options: (seen, _me, { character }: { character: SeatId }) =>
        FIELDS.map((value) => ({ value, label: fieldName(value), hint: entryAt(characterOf(seen, character), value) })),
    }),
    words: text({
      ...ASK.correctSheetWords,
      max: LONGEST.notes,
      prefill: (seen, _me, { character, entry }: { character?: SeatId; entry?: SheetField }) =>
        character && entry && entryAt(characterOf(seen, character), entry),
      taken: (seen, me, { character, entry }) =>
        character && entry === 'name'
          ? compact([...without(namesTaken(seen), nameOf(seen, character)), draftOf(seen, me)?.name])
          : undefined,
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
