import { art } from '../../../engine/index.ts';
import type { Class } from '../rules/episode.ts';
import { CARDS } from '../text/cards.ts';
import { CLASS_NAMES } from '../text/terms.ts';
import { ICONS } from './icons.ts';

const { box, disc, emblem, letter, poster, slab } = art;

const HEIGHT = 300;

/** Those who work the land and the factories are ochre, those under arms are red, and the police are grey. */
const BADGES: Readonly<Record<Class, { readonly icon: keyof typeof ICONS; readonly ground: art.Ink }>> = {
  peasant: { icon: 'wheat', ground: 'ochre' },
  kulak: { icon: 'windmill', ground: 'ochre' },
  worker: { icon: 'factory', ground: 'ochre' },
  cossack: { icon: 'cavalry', ground: 'red' },
  soldier: { icon: 'ushanka', ground: 'red' },
  officer: { icon: 'star-medal', ground: 'red' },
  nkvd: { icon: 'semi-closed-eye', ground: 'grey' },
};

export const classEmblem = (rank: Class, centre: art.Point, size: number): string =>
  emblem(ICONS[BADGES[rank].icon], centre, size, 'black');

/** It bears no name, so that a whole class is dealt from seven cached pictures. */
export const drawCard = (rank: Class): string =>
  poster(
    HEIGHT,
    'paper',
    slab(-100, 0, 444, HEIGHT, 'black'),
    slab(-100, 0, 430, HEIGHT, BADGES[rank].ground),
    disc([146, HEIGHT / 2], 110, { fill: 'paper', stroke: 'black', weight: 6 }),
    classEmblem(rank, [146, HEIGHT / 2 - 2], 148),
    letter(CLASS_NAMES[rank], [366, 76], { size: 76, width: 556 }),
    box(366, 124, 600, 8, 'red'),
    letter(CARDS[rank].life, [366, 206], { face: 'book', size: 38, width: 560, height: 126 }),
  );
