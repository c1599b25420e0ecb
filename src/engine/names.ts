/** A name without the differences that a reader would miss: case, accents, spacing and the style of apostrophe. */
export const foldName = (name: string): string =>
  name
    .normalize('NFKD')
    .replace(/[\p{M}\p{Default_Ignorable_Code_Point}]/gu, '')
    .replace(/[‘’ʼ`]/g, "'")
    .replace(/\s+/g, ' ')
    .trim()
    .toLowerCase();

export const isSameName = (a: string, b: string): boolean => foldName(a) === foldName(b);

/** Numbers the labels that different values share, so that every choice can be told from the others. */
export function distinctLabels(options: readonly { label: string; value: unknown }[]): string[] {
  const valuesOf = new Map<string, Set<unknown>>();
  return options.map(({ label, value }) => {
    const key = foldName(label);
    const values = (valuesOf.get(key) ?? new Set()).add(value);
    valuesOf.set(key, values);
    const nth = [...values].indexOf(value) + 1;
    return nth > 1 ? `${label} (${nth})` : label;
  });
}
