import { type Control, compact, seatsOf } from '../../../engine/index.ts';
import type { ActionKey } from '../actions/keys.ts';
import type { PlayerView } from '../observe.ts';
import { FEWEST_VOICES } from '../rules/outcast.ts';
import { at, dangerOf, storyOf } from '../rules/step.ts';
import { LAST_SCENARIO } from '../rules/themes.ts';
import type { Errand } from '../rules/visit.ts';
import { present } from '../state.ts';
import { LABELS } from '../text/controls.ts';

export type Button = Control<ActionKey>;

export const folded = (controls: readonly Button[]): Button[] =>
  controls.map((control) => ({ ...control, folded: true }));

/** The highlighted button of a player whom the table is not waiting for. A new character has buttons of its own. */
export function aheadControls(errand: Errand | undefined): Button[] {
  if (errand === 'prompter') return [{ action: errand, label: LABELS.lineUpNext, atOnce: true, style: 'primary' }];
  return errand && errand !== 'ready' ? [{ action: errand, style: 'primary' }] : [];
}

/** The channel's menu of moves that take words and wait for no turn. A seat's own menu lists them by itself. */
export function partyControls(seen: PlayerView): Button[] {
  if (seen.me || !storyOf(seen)) return [];
  const party = present(seen);
  const [, ...queue] = seatsOf((dangerOf(seen)?.challenges ?? []).filter(({ result }) => !result));
  const hopeful = seatsOf(party.filter(({ goal }) => !goal.known));
  const charmed = seatsOf(party.filter(({ charms }) => charms > 0));
  return folded(
    compact<Button>([
      { action: 'plan', by: queue },
      party.length > 1 && { action: 'pledge', by: seatsOf(party) },
      seen.scenario > 1 && seen.scenario < LAST_SCENARIO && { action: 'goal', by: hopeful },
      at(seen, 'story') && { action: 'plead', by: charmed },
      party.length > FEWEST_VOICES && { action: 'castOut', by: seatsOf(party) },
    ]),
  );
}
