export const instant = (time: number): string => new Date(time).toISOString();

export const dayOf = (time: string): string =>
  new Date(time).toLocaleDateString('en-GB', { dateStyle: 'long', timeZone: 'UTC' });
