import type { Status } from '../rules/character.ts';

/** What an understudy writes. */
export const STOCK_LINES: Readonly<Record<Status, readonly string[]>> = {
  free: [
    'I kept my head down, and it passed over us.',
    'We sold the samovar for flour. We are all still here.',
    'The neighbours’ door is sealed. We do not ask.',
    'I have learnt which things not to say in front of the children.',
    'I was ill the week it happened, and that saved me.',
    'Someone vouched for me. I never found out who.',
    'We burnt the fence for warmth, and then the gate.',
    'They came to the next street, and stopped there.',
    'I said what everyone said, a little louder.',
    'My brother has stopped writing. I still set his place.',
  ],
  gulag: ['I count the days in bread.', 'I signed what they put in front of me.'],
  exile: ['I read the news from home a month late, and twice.', 'I still keep the key to our door.'],
  dead: [
    'Tell my mother that I meant to write.',
    'I had been saving for a pair of boots.',
    'I thought that it would be over by spring.',
    'Someone will have to feed the hens.',
    'I never did see the sea.',
    'The children will not remember my voice.',
    'I had promised to be home by Sunday.',
  ],
  gone: ['Nobody knows where I went.'],
};
