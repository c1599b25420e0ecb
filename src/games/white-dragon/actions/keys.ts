type VillagerKey =
  'ready' | 'random' | 'name' | 'past' | 'secrets' | 'stats' | 'powers' | 'invent' | 'slang' | 'feud' | 'veto';
type SceneKey = 'invite' | 'tell' | 'ask' | 'inform' | 'deal' | 'pass' | 'resist' | 'giveIn' | 'epilogue';
type ContestKey = 'lead' | 'answer' | 'hint' | 'pour' | 'toast' | 'drinkOn' | 'concede' | 'bribe' | 'blackmail';
type MagicKey = 'love' | 'praise' | 'spend' | 'power' | 'vote';
type AheadKey = 'orders' | 'pledge' | 'write';

export type ActionKey = VillagerKey | SceneKey | ContestKey | MagicKey | AheadKey | 'correct' | 'sheet';
