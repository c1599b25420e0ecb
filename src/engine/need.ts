/** For a value that the rules guarantee. Its absence is a bug, and rolls the move back. */
export function need<T>(value: T | null | undefined, what: string): T {
  if (value === undefined || value === null) throw new Error(`Expected ${what}`);
  return value;
}
