export const ROUTINE = 0;
export const COMPLICATION = 1;
export const DIFFICULT = 5;
export const DANGEROUS = 8;
export const CRAZY = 11;
const HARDEST = 30;

/** Those that the rule book suggests. */
export const USUAL_DIFFICULTIES = [ROUTINE, COMPLICATION, DIFFICULT, DANGEROUS, CRAZY];

/** Every whole number, the usual ones first. */
export const DIFFICULTIES = [...new Set([...USUAL_DIFFICULTIES, ...Array(HARDEST + 1).keys()])];
