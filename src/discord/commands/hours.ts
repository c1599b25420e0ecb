import { isRefusal, type Refusal } from '../../engine/refusal.ts';
import { awayScreen, hoursScreen } from '../../screens/hours.ts';
import { refused } from '../../tables/text/refusals.ts';
import { hoursOf, setHours } from '../../tables/time/own-hours.ts';
import { isOff, parseAway, parseSleep } from '../../tables/time/typed-hours.ts';
import { zonesCalled, zonesLike } from '../../tables/time/zones.ts';
import { USUAL_ABSENCES, USUAL_SLEEP } from '../text/commands.ts';
import { AUTOCOMPLETED, type Feature, type SlashContext, slash, type TypedContext } from './feature.ts';
import type { Suggestion } from './suggestions.ts';

/** A phone may send a suggestion's name, which ends with its zone. */
const zoneTyped = ({ interaction }: TypedContext): string | undefined =>
  interaction.options.getString('zone')?.replace(/^.*\((.+)\)$/, '$1');

function suggestZones(context: TypedContext): Suggestion[] {
  const typed = zoneTyped(context) ?? '';
  const found = isOff(typed) ? [] : zonesLike(typed);
  return found.map(({ zone, word }) => ({ name: word === zone ? zone : `${word} (${zone})`, value: zone }));
}

function parseZone(typed: string): string | Refusal {
  const [only, another] = zonesCalled(typed);
  return only && !another ? only.zone : refused('bad-zone');
}

function hours(context: SlashContext): Promise<void> {
  const { service, userId, interaction } = context;
  const [zone, typedSleep] = [zoneTyped(context), interaction.options.getString('sleep')];
  const timeZone = zone ? (isOff(zone) ? null : parseZone(zone)) : undefined;
  const sleep = typedSleep ? (isOff(typedSleep) ? null : parseSleep(typedSleep)) : timeZone === null ? null : undefined;
  if (isRefusal(timeZone)) return context.refuse(timeZone);
  if (isRefusal(sleep)) return context.refuse(sleep);
  const changes = { ...(timeZone !== undefined && { timeZone }), ...(sleep !== undefined && { sleep }) };
  const why = zone || typedSleep ? setHours(service, userId, changes) : undefined;
  return why ? context.refuse(why) : context.show(hoursScreen(hoursOf(service, userId), service.now()));
}

async function away(context: SlashContext): Promise<void> {
  const { service, userId, interaction } = context;
  const typed = interaction.options.getString('until');
  if (typed) {
    const absence = isOff(typed) ? null : await parseAway(typed, service.now(), hoursOf(service, userId).timeZone);
    const why = isRefusal(absence) ? absence : setHours(service, userId, { away: absence });
    if (why) return context.refuse(why);
  }
  return context.show(awayScreen(hoursOf(service, userId), service.now()));
}

/** They need no table, and hold at all of a person's. */
export const hoursCommands: Feature = {
  commands: [
    slash('game hours', {
      options: { zone: AUTOCOMPLETED, sleep: AUTOCOMPLETED },
      run: hours,
      suggest: { zone: suggestZones },
      usualWords: { sleep: USUAL_SLEEP },
    }),
    slash('game away', { options: { until: AUTOCOMPLETED }, run: away, usualWords: { until: USUAL_ABSENCES } }),
  ],
};
