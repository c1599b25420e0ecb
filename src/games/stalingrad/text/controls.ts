import { player, t } from '../../../engine/index.ts';
import type { Sheet } from '../state.ts';

export const LABELS = {
  rewrite: 'Change who they are',
  openWith: (theme: string) => `Open with ${theme}`,
  openInOwnWords: 'Open in your own words',
  closeInOwnWords: 'Close in your own words',
  poseNext: (title: string) => `Pose: ${title}`,
  lineUp: (title: string) => `Line up: ${title}`,
  pose: (title: string) => `Adjust: ${title}`,
  lineUpNext: 'Line up the next danger',
  danger: (difficulty: number) =>
    `Write a danger: ${['routine', 'costs one die'][difficulty] ?? `needs ${difficulty}`}`,
  anyDanger: 'Write a danger: any difficulty',
  otherIdeas: 'Other ideas',
  roll: (dice: string) => `Roll ${dice}`,
  chooseDice: 'Choose dice',
  lives: 'They live',
  dies: 'They die',
  allow: 'It may',
  forbid: 'It is too far',
  candidate: ({ seat, name }: Sheet) => t`${name} (${player(seat)})`,
};
