// What a game's pictures are drawn with. A game gets it as `art`.

export * from './poster.ts';
export * from './poster-lettering.ts';
