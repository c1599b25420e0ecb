export const WHO_WROTE = 'Who wrote this?';

/** Whatever is given is markup already. */
export const authorshipText = {
  author: (userId: string, name: string) => `<@${userId}>${name && ` (${name})`}`,
  secret: 'Kept secret, except from moderators with Manage Messages',
  forgotten: 'Someone who has since been forgotten',
  unrecorded: 'No author is recorded',
  credit: (author: string, texts: string[]) => `${author}: ${texts.map((text) => `“${text}”`).join(', ')}`,
  nobody: 'No player wrote any of that message.',
  noRecord: "I have no record of that message. Use this on one that I have posted in a table's channel.",
};
