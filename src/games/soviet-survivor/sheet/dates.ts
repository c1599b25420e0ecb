// A spreadsheet reads 4-10 as 4 October or as April 10, by its country. Either way the two numbers survive, and a
// range's low end is the smaller, so the order of day and month never has to be guessed.

import { monthsNamed } from './months.ts';

export type Pair = readonly [number, number];

const MS_IN_DAY = 86_400_000;

const SERIAL_OF_1970 = 25_569;

/**
 * The serial numbers of 2023 to 2099. Old Mac workbooks count from 1904, so today's dates in one look like 2022's and
 * are a day out: an earlier serial has two readings.
 */
const SERIALS = { first: 44_927, last: 73_050 };

const CLOCK = /[ t]\d\d?:\d\d(:\d\d(\.\d+)?)? ?([ap]m|z|[+-]\d\d:?\d\d)?$/;

const FILLER = /^((mon|tues?|wed(nes)?|thu(rs)?|fri|sat(ur)?|sun)(day)?|st|nd|rd|th|of|de|г|[年月日년월일])$/;

/** A number that cannot be an end of a range, and so is not one that was typed. */
const isYear = (number: number): boolean => (number > 12 && number < 100) || (number > 2012 && number < 2100);

function fromFullDate(year: number, one: number, other: number): Pair | undefined {
  if (isYear(year)) return [one, other];
  // Read as a month and a year, 4-10 becomes the first of April 2010.
  return year > 2000 && Math.min(one, other) === 1 ? [Math.max(one, other), year - 2000] : undefined;
}

function fromSerial(serial: number): Pair | undefined {
  if (serial < SERIALS.first || serial > SERIALS.last) return undefined;
  const date = new Intl.DateTimeFormat('en-US', { timeZone: 'UTC' }).format((serial - SERIAL_OF_1970) * MS_IN_DAY);
  return fromNumbers(date.split('/').map(Number));
}

function fromNumbers([first = 0, second = 0, third = 0]: readonly number[]): Pair | undefined {
  return first > 12 ? fromFullDate(first, second, third) : fromFullDate(third, first, second);
}

function fromMonth(month: number, [first, second]: readonly number[]): Pair | undefined {
  if (first === undefined) return undefined;
  if (second === undefined) return [month, first > 2000 ? first - 2000 : first];
  return first > 12 ? fromFullDate(first, month, second) : fromFullDate(second, month, first);
}

/** Nothing if the text is no date. Otherwise the two numbers that were typed, where only one pair is possible. */
export function readDate(text: string): { readonly typed: Pair | undefined } | undefined {
  if (/^\d{5}([.,]0+)?$/.test(text)) return { typed: fromSerial(Number.parseInt(text, 10)) };
  const date = text.replace(CLOCK, '');
  if (/[^\p{L}\p{M}\d ,./-]/u.test(date)) return undefined;
  const numbers = (date.match(/\d+/g) ?? []).map(Number);
  const [word, ...otherWords] = (date.match(/[\p{L}\p{M}]+/gu) ?? []).filter((each) => !FILLER.test(each));
  if (otherWords.length > 0 || numbers.length === 0) return undefined;
  if (word !== undefined) {
    const [month, otherMonth] = monthsNamed(word);
    if (month === undefined || numbers.length > 2) return undefined;
    return { typed: otherMonth === undefined ? fromMonth(month, numbers) : undefined };
  }
  if (/^\d+ ?([./-]) ?\d+ ?\1 ?\d+\.?( г\.)?$|^\d+[年년] ?\d+[月월] ?\d+[日일]$/.test(date)) {
    return { typed: fromNumbers(numbers) };
  }
  const short = /^(\d+)(?:\. ?(\d+)\.|[月월] ?(\d+)[日일])$/.exec(date);
  return short ? { typed: [Number(short[1]), Number(short[2] ?? short[3])] } : undefined;
}

/** Whether this is how a spreadsheet, and not a teacher, writes a date: Mar-17, 1917-03-01, 3/1/1917 or 46299. */
export const isMachineDate = (text: string): boolean =>
  /^(\d{5}|\d+([./-])\d+\2\d+|(\d\d?-)?\p{L}{3}-\d\d|\d\d?-\p{L}{3})$/u.test(text) &&
  readDate(text.toLowerCase()) !== undefined;
