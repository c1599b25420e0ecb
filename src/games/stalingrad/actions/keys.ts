// biome-ignore format: one line for each part of the rules
export type ActionKey =
  | 'write' | 'traits' | 'introduce' | 'ready' | 'notes' | 'sheets' | 'story'
  | 'gather' | 'open' | 'close' | 'sumUp' | 'epilogue' | 'vote' | 'ballot' | 'breakTie'
  | 'challenge' | 'pose' | 'poseNext' | 'prompter' | 'fear' | 'veto' | 'withdraw' | 'roll' | 'decline' | 'help'
  | 'attempt' | 'plan' | 'pledge' | 'voteAhead' | 'poseWaiting' | 'takeBack' | 'castOut' | 'relent'
  | 'goal' | 'refill' | 'miracle' | 'plead' | 'answer' | 'accept' | 'verdict'
  | 'correctDie' | 'correctCharms' | 'correctSheet';
