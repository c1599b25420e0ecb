// What a game's pictures are drawn with. A game gets it as `art`.

export * from './lettering.ts';
export * from './shapes.ts';
