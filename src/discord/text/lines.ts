import { type Phrase, t } from '../../engine/index.ts';

export const EDIT_LINE = 'Edit my line';
export const DELETE_LINE = 'Delete my line';

const OUT_OF_REACH = 'I have lost the webhook that posted it, so only a moderator can remove it here.';

export const lineText = {
  field: 'Your line',
  edited: 'Your line is changed, here and in the log.',
  deleted: 'Your line is deleted, here and in the log.',
  editedInLog: `Your line is changed in the log. ${OUT_OF_REACH}`,
  deletedInLog: `Your line is deleted from the log. ${OUT_OF_REACH}`,
  chooseFace: (name: Phrase) => t`A face for ${name}`,
  faces: (labels: readonly string[]) => `Faces, in the order of the menu: ${labels.join('; ')}.`,
  faceChosen: (label: string) => `${label}: your next line will have it.`,
};
