import { mapInSlices } from '../../engine/slices.ts';
import type { GameLog } from '../game-log.ts';
import { CONTROLS } from '../text/exports.ts';
import { escaped } from './markup.ts';

/** For each seat that was told a secret, everyone who heard one there. */
async function listenersIn(logs: readonly GameLog[]): Promise<Map<string, Set<string>>> {
  const listeners = new Map(logs.flatMap(({ heading }) => heading.seats.map(({ seat }) => [seat, new Set<string>()])));
  for (const { entries } of logs) {
    await mapInSlices(entries, ({ audience, toldTo }) => {
      for (const [index, seat] of (audience === 'public' ? [] : audience).entries())
        listeners.get(seat)?.add(toldTo[index] ?? seat);
    });
  }
  return new Map([...listeners].filter(([, names]) => names.size > 0));
}

/** Without the script, there is only the box that reveals the secrets. */
export async function controls(logs: readonly GameLog[]): Promise<string> {
  const seats = [...(await listenersIn(logs))].map(
    ([seat, names]) => `<option value="${seat}">${escaped(CONTROLS.heldInTurn([...names]))}</option>`,
  );
  const unlessSecrets = seats.length > 0 ? '' : ' hidden';
  return `<form id="controls" aria-label="${CONTROLS.title}" autocomplete="off"${unlessSecrets}>
<div id="stepper" hidden><button type="button" id="back">${CONTROLS.back}</button><input type="range" id="place" min="1" aria-label="${CONTROLS.place}"><button type="button" id="next">${CONTROLS.next}</button></div>
<div><button type="button" id="step" hidden>${CONTROLS.step}</button>
<span id="secrets"${unlessSecrets}><select id="seat" aria-label="${CONTROLS.viewAs}" hidden><option value="">${CONTROLS.asTable}</option><optgroup label="${CONTROLS.asSeat}">${seats.join('')}</optgroup></select>
<label><input type="checkbox" id="reveal"> ${CONTROLS.reveal}</label></span></div>
</form>`;
}

export const BOARD_TRAY = `<aside aria-label="${CONTROLS.board}"><details open><summary>${CONTROLS.board}</summary><div id="board" class="board" tabindex="0"></div></details></aside>`;
