import { bold, t } from '../../engine/index.ts';

export const whisperText = {
  turned: {
    on: 'Whispers reach you again, at all your tables.',
    off: t`No whisper will reach you, at any table. You can allow them again under ${bold('My seat')}.`,
  },
};
