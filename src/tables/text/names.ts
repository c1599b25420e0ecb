// biome-ignore format: a table of names reads best packed
export const UNDERSTUDY_NAMES = [
  'Birch', 'Samovar', 'Magpie', 'Lantern', 'Thistle', 'Kettle', 'Sparrow', 'Barley', 'Ember', 'Juniper', 'Pebble',
  'Rowan', 'Walnut', 'Heron', 'Clover', 'Anvil', 'Poppy', 'Badger', 'Quince', 'Tallow',
];

export const NAMELESS = 'Nameless';

/** After a player's name that could be taken for the bot's, or for a role's such as Stalin. */
export const NOT_THE_ROLE = ' (player)';
