import type { Viewer } from '../../engine/index.ts';
import { allSecrets, knows, secretAt } from './rules/secrets.ts';
import type { Evening, Notes, Texts, Village } from './state.ts';

export interface PlayerView extends Village {
  viewer: Viewer;
  /** The secrets that the viewer may read. */
  readable: Texts;
  own: Notes;
}

/** Players read every open secret once play begins, and the channel those that are out. Sealed ones go by who knows. */
function readableBy(evening: Evening, viewer: Viewer): Texts {
  const readsAll = viewer !== 'public' && evening.step.kind !== 'making';
  const readable: Texts = {};
  for (const id of allSecrets(evening)) {
    const isOpen = !evening.rules.sealed && (readsAll || secretAt(evening, id).out);
    if (isOpen || (viewer !== 'public' && knows(evening, viewer, id))) readable[id] = evening.texts[id];
  }
  return readable;
}

export const observe = (evening: Evening, viewer: Viewer): PlayerView => ({
  rules: evening.rules,
  villagers: evening.villagers,
  departed: evening.departed,
  chairman: evening.chairman,
  tracks: evening.tracks,
  filledIn: evening.filledIn,
  doom: evening.doom,
  round: evening.round,
  deals: evening.deals,
  step: evening.step,
  question: evening.question,
  scenes: evening.scenes,
  polls: evening.polls,
  beat: evening.beat,
  scenesProposed: evening.scenesProposed,
  speeches: evening.speeches,
  viewer,
  readable: readableBy(evening, viewer),
  own: viewer === 'public' ? {} : (evening.notes[viewer] ?? {}),
});
