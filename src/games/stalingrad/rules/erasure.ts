import { everyone, type Name, need } from '../../../engine/index.ts';
import { type Ctx, who } from '../events.ts';
import { type Campaign, type Character, readable, type Trait } from '../state.ts';
import { readyMade, sendSheets } from './characters.ts';
import { dropPlan, plansOf, wordsOfPlan } from './plans.ts';

/** The words that a character cannot be played without. A Goal that has been reached is not among them. */
export const wordsOf = ({ name, personality, background, strengths, fears, goal }: Character): Name[] => [
  ...[name, personality, background],
  ...readable([...strengths, ...fears, ...(goal.known ? [] : [goal])]),
];

function redealTraits(traits: Trait[], stock: Name[], ctx: Ctx): void {
  const isUnused = (words: Name): boolean => !readable(traits).includes(words);
  for (const trait of traits) if (ctx.isErased(trait.words)) trait.words = need(stock.find(isUnused), 'a trait');
}

function redeal(campaign: Campaign, character: Character, ctx: Ctx): void {
  const stock = readyMade(campaign, character.seat, ctx);
  if (ctx.isErased(character.background)) character.exemption = stock.exemption;
  for (const part of ['name', 'personality', 'background'] as const) {
    if (ctx.isErased(character[part])) character[part] = stock[part];
  }
  redealTraits(character.strengths, stock.strengths, ctx);
  redealTraits(character.fears, stock.fears, ctx);
  if (!character.goal.known) redealTraits([character.goal], [stock.goal], ctx);
  ctx.emit({ type: 'redealt', who: who(character) }, everyone);
  sendSheets(campaign, character.seat, ctx);
  sendSheets(campaign, campaign.referee, ctx);
}

export function replaceErased(campaign: Campaign, ctx: Ctx): void {
  campaign.drafts = campaign.drafts.filter(({ name }) => !ctx.isErased(name));
  for (const seat of campaign.seats) {
    for (const plan of plansOf(campaign, seat)) {
      if (wordsOfPlan(campaign, seat, plan).some(ctx.isErased)) dropPlan(campaign, seat, plan);
    }
  }
  for (const character of campaign.characters) {
    if (character.notes && ctx.isErased(character.notes)) character.notes = null;
    if (wordsOf(character).some(ctx.isErased)) redeal(campaign, character, ctx);
  }
}
