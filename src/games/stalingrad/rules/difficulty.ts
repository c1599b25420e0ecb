export const ROUTINE = 0;
export const COMPLICATION = 1;
export const DIFFICULT = 5;
export const DANGEROUS = 8;
export const CRAZY = 11;
const HARDEST = 30;

const CRAZY_DIFFICULTIES = Array.from({ length: HARDEST - CRAZY + 1 }, (_, above) => CRAZY + above);
export const DIFFICULTIES = [ROUTINE, COMPLICATION, DIFFICULT, DANGEROUS, ...CRAZY_DIFFICULTIES];
