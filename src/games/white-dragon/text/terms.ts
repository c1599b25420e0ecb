import { count, italic, type Phrase, t } from '../../../engine/index.ts';
import type { LoveUse, Score } from '../events.ts';
import { dreamingOf } from '../rules/tracks.ts';
import type { Effect, Orders, Power, Size, Stage, Track, Villager } from '../state.ts';

export const POWERS: Record<Effect, { readonly title: string; readonly does: string }> = {
  snow: { title: 'Snow blinder', does: 'Roll your Dreaming or less, and dazzling snow ends a conversation' },
  fingers: { title: 'Light-fingered touch', does: 'You now hold something that you did not: +1 Righteous' },
  potato: {
    title: 'I could murder a potato',
    does: 'Feed the Chairman: +1 Righteous, and he drops a summons over a little secret',
  },
  grandpa: { title: 'Hello, great-grandpa', does: 'Useless ancestral advice: +1 Dreaming, or +2 if everyone laughs' },
  tongue: { title: 'Silvery tongue', does: 'One more die in your own argument, once dice are rolled' },
  shiny: { title: 'Look, shiny!', does: 'Someone is transfixed: ends any scene, even a match or a summons' },
  burn: {
    title: 'Burn, babushka, burn',
    does: 'A fire ends any scene: +1 Dreaming, NKVD track +2, +1 Righteous to all who fight it',
  },
  feeling: {
    title: 'I’ve got a bad feeling about this',
    does: 'Avoid a scene before the roll: +1 Dreaming, or +2 if most find your excuse inventive',
  },
  swiftly: {
    title: 'Moving swiftly on',
    does: 'Slip away, even from a summons: +1 Dreaming for you and for anyone you pick',
  },
  forget: { title: 'Forget!', does: 'Roll your Dreaming or less, and a villager forgets one of your secrets' },
};

export const TRACK_NAMES: Record<Track, string> = { nkvd: 'NKVD', dragon: 'Dragon' };

/** For the middle of a sentence. */
export const TRACK_WORDS: Record<Track, string> = { nkvd: 'NKVD', dragon: 'dragon' };

export const PURCHASE_NAMES = { righteous: 'Righteous', dreaming: 'Dreaming', humility: 'Humility', soil: 'Soil' };

/** The side of the Facade that keeps each danger off. */
export const DEFENCE_NAMES: Record<Track, string> = { nkvd: 'Righteous', dragon: 'Dreaming' };

export const STAGE_NAMES: Record<Stage, string> = {
  sober: 'Sober',
  tipsy: 'Tipsy',
  sloppy: 'Sloppy',
  drunk: 'Drunk',
  out: 'Passed out',
};

/** What players read for the boxes of the drinking grid, so as not to take them for those of a track. */
export const shots = (boxes: number): string => count(boxes, 'shot');

export const HINT_GAINS: Record<Size, string> = { little: '+1 die', big: '+2 dice, +1 Righteous' };

export const LOVE_BUYS: Record<LoveUse, { readonly label: string; readonly hint: string }> = {
  righteous: { label: '+1 Righteous', hint: 'Further from the NKVD, nearer to the dragon' },
  dreaming: { label: '+1 Dreaming', hint: 'Further from the dragon, nearer to the NKVD' },
  nobility: { label: '+1 Nobility', hint: 'One more die when you propose, and when you drink' },
  humility: { label: '+1 Humility', hint: 'One more die when you resist, and when you drink' },
  soil: { label: '+1 Soil', hint: 'You get drunk more slowly' },
  giving: { label: '+1 Love to give', hint: 'One more die to give to someone else' },
};

export const ORDER_NAMES: Record<Orders, { readonly label: string; readonly hint: string }> = {
  hand: { label: 'I play each die myself', hint: 'And may speak with each' },
  losing: { label: 'Play for me, and ask before I lose', hint: 'If anything could still save you' },
  spilling: { label: 'Play for me, and ask before I spill', hint: 'Or before you lose a summons' },
  never: { label: 'Play for me, to the end', hint: 'No power or Love is spent for you' },
};

export const SCORE_NAMES: Record<Score, string> = {
  righteous: 'Righteous',
  nobility: 'Nobility',
  humility: 'Humility',
  soil: 'Soil',
  love: 'Love to spend',
  giving: 'Love to give',
  lesser: 'Lesser power',
  greater: 'Greater power',
  nkvd: 'NKVD track',
  dragon: 'Dragon track',
  purse: 'Chairman’s Love',
};

export const powerName = ({ effect, invented }: Pick<Power, 'effect' | 'invented'>): Phrase =>
  invented ? t`${invented} (as ${POWERS[effect].title})` : POWERS[effect].title;

export const facade = (villager: Pick<Villager, 'righteous'>): string =>
  `Righteous ${villager.righteous}, Dreaming ${dreamingOf(villager)}`;

export const threeStats = ({ nobility, humility, soil }: Pick<Villager, 'nobility' | 'humility' | 'soil'>): string =>
  `Nobility ${nobility}, Humility ${humility}, Soil ${soil}`;

/** A stage, in the drinker's own words. */
export function condition({ slang }: Villager, stage: Stage): Phrase {
  if (stage === 'sober' || stage === 'out') return STAGE_NAMES[stage].toLowerCase();
  return t`${italic(slang[stage])} (${STAGE_NAMES[stage]})`;
}
