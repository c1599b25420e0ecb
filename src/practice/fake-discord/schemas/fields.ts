import { z } from 'zod';

/** Counts UTF-16 units, the strictest reading of Discord's "characters". */
export const text = (min: number, max: number) =>
  z.string().refine((value) => value.trim().length >= min && value.length <= max, {
    error: `Must be between ${min} and ${max} in length.`,
  });

export const integer = (min: number, max: number) => z.int().min(min).max(max);

export const snowflake = z.string().regex(/^\d{17,20}$/, 'Value is not snowflake.');

export const isDistinct = (values: readonly unknown[]): boolean => new Set(values).size === values.length;

export const totalLength = (texts: readonly (string | null | undefined)[]): number =>
  texts.reduce((sum: number, value) => sum + (value?.length ?? 0), 0);
