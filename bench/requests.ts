import { GAMES } from '../src/cli/games.ts';
import type { Preset } from '../src/engine/args.ts';
import { need } from '../src/engine/need.ts';
import { type Answer, controlsOf, type Message, type Person } from '../src/practice/fake-discord/index.ts';
import { BenchBot, type BenchTable } from './bench-bot.ts';
import { figure, type Row } from './figures.ts';
import { scratchFile } from './local-tables.ts';
import { type Step, scriptOf } from './script.ts';

const SEEDS = ['a', 'b', 'c'];
const MOST_A_MOVE = 1.5;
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
async function press(bot: BenchBot, { script, channel, people }: BenchTable, step: Step): Promise<number> {
  const person = need(people[step.player], 'a player');
  const { args } = need(script.game.actions[step.action], step.action);
  const optional = Object.keys(step.input).filter((name) => args[name]?.optional);
  const withControls = person.sees(channel, { limit: 200 }).filter(({ components }) => components.length > 0);
  const [latest, own] = [withControls.findLast(({ onlyFor }) => !onlyFor), withControls.at(-1)];
  const prompt = `|${bot.local?.service.latestIn(channel.id)?.record.prompt}|`;
  let clicks = 1;
  let message = [latest, own].find((each) => each && controlFor(each, step, optional)?.id.includes(prompt));
  if (!message) {
    await (latest ? person.click(latest, 'My seat') : person.command(channel, 'game me'));
    message = need(person.sees(channel).at(-1), 'a seat');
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

/** Whole games between people, from the first move to the last, DMs included. */
export async function requests(): Promise<Row[]> {
  const bot = await BenchBot.open(scratchFile());
  const games = GAMES.map((game) => {
    const tables = () => SEEDS.flatMap((seed) => bot.addTables(scriptOf(game, game.seats.best, seed), 1));
    return { game, pressed: tables(), typed: tables() };
  });
  await bot.start();

  const cost = async (tables: readonly BenchTable[], move: (table: BenchTable, step: Step) => Promise<number>) => {
    const before = bot.discord.requests.limited;
    let [moves, clicks, messages] = [0, 0, 0];
    for (const table of tables) {
      for (const [index, step] of table.script.steps.entries()) {
        clicks += await move(table, step);
        await bot.settle();
        bot.expectMoves(table, index + 1);
      }
      moves += table.script.steps.length;
      messages += bot.discord.messages(table.channel).filter(({ onlyFor }) => !onlyFor).length;
    }
    return {
      requests: (bot.discord.requests.limited - before) / moves,
      clicks: clicks / moves,
      messages: messages / moves,
      movesAGame: moves / tables.length,
    };
  };

  const rows: Row[] = [];
  for (const { game, pressed, typed } of games) {
    const byButton = await cost(pressed, (table, step) => press(bot, table, step));
    const bySlash = await cost(typed, async (table, step) =>
      bot.confirm(table, step, await bot.type(table, step)).then(() => 1),
    );
    rows.push({
      what: `Rate-limited requests a move of ${game.title}`,
      ours: `${figure(byButton.requests)} by buttons, ${figure(bySlash.requests)} by commands`,
      beside: `A move takes ${figure(byButton.clicks)} clicks and ${figure(byButton.messages)} channel messages, and a game ${figure(byButton.movesAGame)} moves`,
      target: `At most ${MOST_A_MOVE}`,
      isMet: Math.max(byButton.requests, bySlash.requests) <= MOST_A_MOVE,
    });
  }
  await bot.close();
  return rows;
}
