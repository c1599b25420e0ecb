import { GAMES } from '../src/cli/games.ts';
import { InMemoryTable, playByPost, postalFigures, seededRandom } from '../src/engine/testing/index.ts';
import { figure, type Row } from './figures.ts';

const GAMES_PLAYED = 60;
const WITH_TARGETS = ['white-dragon', 'stalins-story'];

/** Five people who each look in once a day, with default options. */
export const playedByPost = (): Row[] =>
  GAMES.filter(({ id }) => id !== 'soviet-survivor').map((game) => {
    const { medianDays, daysForNineInTen, idleShare, decisionsAVisit, scenesAGame } = postalFigures(
      Array.from({ length: GAMES_PLAYED }, (_, index) =>
        playByPost(
          new InMemoryTable(game, { players: 5, pace: 'daily', seed: `post ${index}` }),
          seededRandom(`visits ${index}`),
        ),
      ),
    );
    const hasTarget = WITH_TARGETS.includes(game.id);
    return {
      what: `${game.title} by post: days (median, nine in ten), idle visits`,
      ours: `${figure(medianDays)}, ${figure(daysForNineInTen)}, ${figure(100 * idleShare)}%`,
      beside: `${figure(decisionsAVisit)} decisions a visit, ${figure(scenesAGame)} scenes`,
      target: hasTarget ? '21, 30, 20%' : '',
      isMet: hasTarget ? medianDays <= 21 && daysForNineInTen <= 30 && idleShare <= 0.2 : undefined,
    };
  });
