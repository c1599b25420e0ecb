import type { Control } from '../../../engine/index.ts';
import { unplayed } from '../rules/situations.ts';
import { at } from '../rules/step.ts';
import { characterOf } from '../state.ts';
import { ASK, TEXT } from '../text/actions.ts';
import { LABELS } from '../text/controls.ts';
import { sheetSection } from '../text/hand.ts';
import { storySoFar } from '../text/narration.ts';
import { situationSections } from '../text/prompter.ts';
import { refusal } from '../text/refusals.ts';
import { strangerSection } from '../text/strangers.ts';
import { byName, choice, lookup, number, optional } from './builders.ts';
import { unlessReferee } from './guards.ts';
import type { ActionKey } from './keys.ts';

const PER_PAGE = 2;
const PAGES = 24;

export const prompter = lookup({
  command: 'charmed referee prompter',
  ...TEXT.prompter,
  args: { page: optional(number({ ...ASK.prompterPage, min: 1, max: PAGES })) },
  refuse: unlessReferee,
  show(seen, _me, { page = 1 }) {
    const left = unplayed(seen);
    const first = ((page - 1) % Math.max(1, Math.ceil(left.length / PER_PAGE))) * PER_PAGE;
    const shown = left.slice(first, first + PER_PAGE);
    const poses = (action: 'poseNext' | 'pose', style?: 'primary'): Control<ActionKey>[] =>
      shown.map(({ id, title }) => ({
        action,
        label: LABELS[action === 'poseNext' && !at(seen, 'story') ? 'lineUp' : action](title),
        args: { situation: id },
        style,
      }));
    return {
      sections: [
        ...situationSections(seen, shown),
        strangerSection(seen.scenario, page - 1 + (at(seen, 'story')?.posed ?? 0)),
      ],
      controls: [
        ...poses('poseNext', 'primary'),
        ...poses('pose'),
        { action: 'prompter', label: LABELS.otherIdeas, args: { page: (page % PAGES) + 1 } },
      ],
    };
  },
});

export const sheets = lookup({
  command: 'charmed character sheets',
  ...TEXT.sheets,
  args: { character: optional(choice({ ...ASK.sheetsCharacter, options: (seen) => byName(seen.characters) })) },
  refuse: (seen) => (seen.characters.length > 0 ? undefined : refusal('no-sheets')),
  show: (seen, _me, { character }) => ({
    sections: (character ? [characterOf(seen, character)] : seen.characters).map((sheet) => sheetSection(seen, sheet)),
  }),
});

export const story = lookup({
  command: 'charmed story',
  looksBack: true,
  ...TEXT.story,
  show: (seen, _me, _args, reader) => ({ sections: storySoFar(reader.events(), seen) }),
});
