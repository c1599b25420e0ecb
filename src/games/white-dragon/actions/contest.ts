import { characterToPlay, isStuck, occasionIn, sideToPlay } from '../rules/contest.ts';
import { stageOn } from '../rules/drinking.ts';
import { DISGRACE, speak } from '../rules/scenes.ts';
import { sizeOf } from '../rules/secrets.ts';
import { giveUp, proceed } from '../rules/turns.ts';
import { contestOf, villagerAt } from '../state.ts';
import { forfeitWarning, warning } from '../text/warnings.ts';
import { action, spokenWords } from './builders.ts';
import { isAskedIn, notNow } from './guards.ts';

export const concede = action({
  command: 'dragon concede',
  label: 'Give up',
  describe: 'Lose this conversation or match',
  reply: 'public',
  weight: 0.5,
  args: { words: spokenWords() },
  refuse: (seen, me) => (isAskedIn(seen, me, 'conversation', 'match') ? undefined : notNow(seen, me, 'give up')),
  warn(seen, me) {
    const contest = contestOf(seen);
    const { stakes, other } = contest;
    if (contest.kind === 'match' && !isStuck(contest)) {
      return forfeitWarning(villagerAt(seen, me), stageOn(seen, contest, sideToPlay(contest)));
    }
    if (stakes.kind !== 'summons' || other !== me) return undefined;
    return warning(seen, { shifts: { [me]: -DISGRACE[sizeOf(stakes.secret)] } });
  },
  apply(evening, _me, { words }, ctx) {
    const contest = contestOf(evening);
    speak(evening, characterToPlay(contest), occasionIn(contest), words, ctx);
    giveUp(evening, contest, ctx);
    proceed(evening, ctx);
  },
});
