import { player, t } from '../../../engine/index.ts';
import type { Sheet } from '../state.ts';

export const LABELS = {
  rewrite: 'Change who they are',
  openWith: (theme: string) => `Open with ${theme}`,
  openInOwnWords: 'Open in your own words',
  closeInOwnWords: 'Close in your own words',
  poseNext: (title: string) => `Pose: ${title}`,
  pose: (title: string) => `Adjust: ${title}`,
  otherIdeas: 'Other ideas',
  roll: (dice: string) => `Roll ${dice}`,
  chooseDice: 'Choose dice',
  chooseDiceOrStrength: 'Choose dice, or use a strength',
  lives: 'They live',
  dies: 'They die',
  allow: 'It may',
  forbid: 'It is too far',
  candidate: ({ seat, name }: Sheet) => t`${name} (${player(seat)})`,
};
