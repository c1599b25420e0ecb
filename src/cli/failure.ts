/** Something that the operator can mend. It ends the program with its one sentence, and no stack. */
export class Failure extends Error {}
