type CardPlay = 'offer' | 'autoOffer' | 'pass' | 'hand' | 'argue' | 'special' | 'keep';
type Stage = 'cast' | 'recast' | 'curtain' | 'bow' | 'close' | 'call' | 'plead';
type LedgerMoves = 'power' | 'done' | 'ledger' | 'card' | 'elsewhere';
type Orders = 'decree' | 'repeal' | 'waive' | 'restore' | 'silence' | 'banish' | 'timer' | 'release';
type Overrides = 'pick' | 'refuse' | 'reopen' | 'veto' | 'demand' | 'inspect' | 'confiscate' | 'appoint' | 'next';
type Judgement = 'sentence' | 'pardon' | 'mercy' | 'verdict';

export type ActionKey =
  'vote' | 'introduce' | CardPlay | Stage | LedgerMoves | Orders | Overrides | Judgement | 'stepOut';
