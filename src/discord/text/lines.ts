import { type Phrase, t } from '../../engine/index.ts';

export const EDIT_LINE = 'Edit my line';
export const DELETE_LINE = 'Delete my line';

export const lineText = {
  field: 'Your line',
  edited: 'Your line is changed, here and in the log.',
  deleted: 'Your line is deleted, here and in the log.',
  chooseFace: (name: Phrase) => t`A face for ${name}`,
  faces: (labels: readonly string[]) => `Faces, in the order of the menu: ${labels.join('; ')}.`,
  faceChosen: (label: string) => `${label}: your next line will have it.`,
};
