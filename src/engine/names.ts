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
