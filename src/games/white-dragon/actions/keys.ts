type VillagerKey = 'ready' | 'random' | 'name' | 'past' | 'secrets' | 'stats' | 'powers' | 'invent' | 'slang' | 'veto';
type SceneKey = 'invite' | 'tell' | 'ask' | 'inform' | 'deal' | 'pass' | 'resist' | 'giveIn' | 'epilogue';
type ContestKey = 'lead' | 'answer' | 'hint' | 'pour' | 'toast' | 'drinkOn' | 'concede';
type MagicKey = 'love' | 'praise' | 'spend' | 'power' | 'vote';

export type ActionKey = VillagerKey | SceneKey | ContestKey | MagicKey | 'sheet';
