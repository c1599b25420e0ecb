import type { Preset } from '../src/engine/args.ts';
import { need } from '../src/engine/need.ts';
import { type Answer, controlsOf, type Message, type Person } from '../src/practice/fake-discord/index.ts';
import type { BenchBot, BenchTable } from './bench-bot.ts';
import type { Step } from './script.ts';

const MOST_STEPS = 12;

const same = (a: unknown, b: unknown): boolean =>
  [a].flat().map(String).sort().join() === [b].flat().map(String).sort().join();

/** The control, or the option of a menu of moves, that gets furthest towards the step. */
function controlFor(message: Message, { action, input }: Step, optional: readonly string[]) {
  const offers = controlsOf(message).flatMap((control) =>
    'options' in control
      ? control.options.map(({ value }) => ({ id: value, menu: control.custom_id }))
      : [{ id: control.custom_id ?? '', menu: undefined }],
  );
  const fitting = offers.flatMap((offer) => {
    const [kind, , , name, args] = offer.id.split('|');
    if ((kind !== 'a' && kind !== 'o') || name !== action) return [];
    const preset: Preset = args ? JSON.parse(decodeURIComponent(args)) : {};
    const skips = kind === 'o' && optional.some((each) => !(each in preset));
    const fits = !skips && Object.entries(preset).every(([each, value]) => same(value, input[each]));
    return fits ? [{ ...offer, score: Object.keys(preset).length + Number(kind === 'o') }] : [];
  });
  return fitting.sort((a, b) => b.score - a.score)[0];
}

function picksOf(value: Preset[string]): string[] {
  const values = [value ?? []].flat().map(String);
  return values.map((each, index) => `${each}#${values.slice(0, index + 1).filter((other) => other === each).length}`);
}

/** The next interaction towards the step, or nothing once the move is made. */
function nextInteraction(person: Person, answer: Answer, { input }: Step): Promise<Answer> | undefined {
  if (answer.kind === 'form') {
    const fields = answer.form.components.flatMap((part) => {
      const value = 'component' in part ? input[part.component.custom_id] : undefined;
      if (!('component' in part) || value === undefined) return [];
      return [[part.component.custom_id, 'options' in part.component ? picksOf(value) : String(value)]];
    });
    return person.submit(answer.form, Object.fromEntries(fields));
  }
  if (!('message' in answer)) return undefined;
  const controls = controlsOf(answer.message).filter(({ custom_id }) => custom_id?.startsWith('d|'));
  for (const menu of controls) {
    if (!('options' in menu)) continue;
    const wanted = picksOf(input[menu.custom_id.split('|')[4] ?? '']);
    const here = wanted.filter((value) => menu.options.some((option) => option.value === value));
    const chosen = menu.options.filter((option) => option.default).map(({ value }) => value);
    const turn = menu.options.find(({ value }) => value.startsWith('page:'));
    if (turn && wanted.length > here.length) return person.pick(answer.message, menu.custom_id, turn.value);
    if (!same(here, chosen)) return person.pick(answer.message, menu.custom_id, here);
  }
  const go = controls.find((control) => !('options' in control));
  return go && person.click(answer.message, go.custom_id ?? '');
}

/** Makes a step by buttons, menus and forms alone. Resolves to how many interactions that took. */
export async function press(bot: BenchBot, { script, channel, people }: BenchTable, step: Step): Promise<number> {
  const person = need(people[step.player], 'a player');
  const { args } = need(script.game.actions[step.action], step.action);
  const optional = Object.keys(step.input).filter((name) => args[name]?.optional);
  const withControls = person.sees(channel, { limit: 200 }).filter(({ components }) => components.length > 0);
  const [latest, own] = [withControls.findLast(({ onlyFor }) => !onlyFor), withControls.at(-1)];
  const table = need(bot.local?.service.latestIn(channel.id), 'the table');
  const isCurrent = (id?: string): boolean => table.isOpenPrompt(Number(id?.split('|')[2]));
  let clicks = 1;
  let message = [latest, own].find((each) => each && isCurrent(controlFor(each, step, optional)?.id));
  if (!message) {
    await (latest ? person.click(latest, 'My seat') : person.command(channel, 'game me'));
    message = need(
      person.sees(channel, { limit: 20 }).findLast(({ onlyFor }) => onlyFor),
      'a seat',
    );
    clicks++;
  }
  const { id, menu } = need(controlFor(message, step, optional), `a control for ${step.action}`);
  let next: Promise<Answer> | undefined = menu ? person.pick(message, menu, id) : person.click(message, id);
  for (let answer = await next; clicks < MOST_STEPS; answer = await next) {
    next = nextInteraction(person, answer, step);
    if (!next) break;
    clicks++;
  }
  return clicks;
}
