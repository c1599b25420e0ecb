type CardPlay = 'offer' | 'autoOffer' | 'pass' | 'hand' | 'argue' | 'special' | 'keep';
type Stage = 'vote' | 'introduce' | 'act' | 'cast' | 'recast' | 'curtain' | 'bow' | 'close' | 'call' | 'plead';
type Ahead = 'aimAhead' | 'castAhead' | 'pleadAhead' | 'pickAhead';
type LedgerMoves = 'power' | 'done' | 'ledger' | 'card' | 'elsewhere';
type Orders = 'decree' | 'silence' | 'banish' | 'appoint' | 'givePart' | 'waive';
type Repeals = 'repeal' | 'restore' | 'timer' | 'release';
type Overrides = 'pick' | 'refuse' | 'reopen' | 'veto' | 'demand' | 'replay' | 'invent' | 'next';
type Hands = 'inspect' | 'confiscate' | 'deal';
type Judgement = 'sentence' | 'pardon' | 'mercy' | 'verdict';
type Departures = 'comeBack' | 'stepOut';

export type ActionKey =
  CardPlay | Stage | Ahead | LedgerMoves | Orders | Repeals | Overrides | Hands | Judgement | Departures;
