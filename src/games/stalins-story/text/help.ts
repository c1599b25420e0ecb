import { command, type Topic, t } from '../../../engine/index.ts';
import type { Question } from '../state.ts';

const STEPS: Readonly<Record<Exclude<Question, 'over'>, Topic>> = {
  election: {
    title: 'The leader',
    gist: 'The leader gives out the parts, and closes each scene.',
    more: 'Most votes wins, and a tie is settled by lot. The actors vote again whenever their leader is gone or stops being an actor, and you can cast that vote ahead. While the leader is out of the room, a stand-in is drawn by lot.',
  },
  preparations: {
    title: 'Preparations',
    gist: 'Press Speak to talk in character, at any time. There are no points tonight, only Stalin’s favour.',
    more: 'Courtiers may give themselves a post at court; actors get no background. Stalin says who sits where, and gives what orders he likes. Anyone with cards can already queue an offer for the first scene.',
  },
  offers: {
    title: 'Offering a card',
    gist: 'Cards are scenes, played in rising order up to the Wedding (31). Stalin picks one of the lowest offers, and its owner gets the card’s Special, a trick to play on the others.',
    more: 'You offer one card, in full view. I do not let on who has passed. An offer five or more above the lowest goes back. You can queue it during the scene before, aim its Special ahead, and change either. Choose for me offers your lowest card, or passes if that is more than seven ahead. Nobody plays twice running, and no courtier plays straight after a courtier. Some cards must come straight after another, and two are blocked by another: your hand says which. A lone offer is played at once, however far it jumps.',
  },
  pick: {
    title: 'Stalin picks',
    gist: 'Whoever offered a card may argue for it, and Stalin need not listen. Those not picked stay in their hands.',
    more: t`The numbers run up to the Wedding (31), so a higher card skips more of the tale. He may refuse them all, and the players must then offer other cards. With ${command('stalin pick')} he can even take an offer that went back as five higher. If he says nothing, the lowest is played, and ${command('story ahead pick')} leaves a standing order.`,
  },
  stalled: {
    title: 'A stalled tale',
    gist: 'Often the only cards that fit are held by someone who may not play just now. Asking again lets them.',
    more: 'The Wedding can be called for wherever it lies, but only a player who holds it gets its Special. If Stalin says nothing, I ask again once, and then call for the Wedding myself.',
  },
  special: {
    title: 'Specials',
    gist: 'A Special happens to the players, not in the fairy tale. I note it in the ledger; whoever it names acts it out with Speak.',
    more: t`Its target is another player. That can be Stalin, unless it needs a hand, a role or an appeal to him, and he may veto it. With nobody to name, or no choice in time, it lapses. If card 8, 9, 30 or 31 names you and you would rather it did not, ${command('story elsewhere')} takes it back, and you need give no reason.`,
  },
  casting: {
    title: 'Casting',
    gist: 'Parts are kept from scene to scene, until the leader changes them. Actors may not confer.',
    more: 'If the last cast will do, the curtain rises by itself, and by post it always does. The leader can give any actor any part, even in the middle of a scene. Whatever the tale has jumped over must be played too, above all the death of the dragon.',
  },
  scene: {
    title: 'The scene',
    gist: 'Make it up: nothing is scored. Courtiers may heckle, and Stalin may interrupt.',
    more: 'Act it rather than tell it, and go beyond the card if you dare. The dragon may pass for a man. Speaking or chatting counts as your line. Once an actor has spoken or a minute has passed, the leader can close the scene, and anyone who may offer next can end it with Call for cards, under My seat. Anyone may accuse, plead and scheme at any time: a Special only binds others to it. Only Stalin cuts a scene short. There is no deadline, except by post.',
  },
  pleas: {
    title: 'Last pleas',
    gist: 'Take the credit, pass the blame, or beg for somebody else. The Board may show something to use against a rival.',
    more: 'Everyone who may speak is heard once. You can write yours during the Wedding. Stalin may cut it short.',
  },
  draft: {
    title: 'No actors left',
    gist: 'A drafted courtier keeps their cards, and the tale goes on where it stopped.',
    more: 'If Stalin drafts nobody, we go on to his verdict.',
  },
  verdict: {
    title: 'The verdict',
    gist: 'Stalin says whether he enjoyed it, who is condemned, and which actors are raised to courtier. Then all hands are shown.',
    more: 'By the rule of death he must have condemned somebody, unless he shows mercy. Any sentence counts, unless it was pardoned or its player left before it was carried out. If no verdict comes in time, the host names a successor or ends the game. I never pick a victim.',
  },
};

export const help: Readonly<Record<string, Topic>> = {
  overview: {
    title: 'Stalin’s Story',
    gist: 'Actors improvise a fairy tale for Stalin, while courtiers try to spoil it. Cards say what happens next, and Stalin may overrule anything.',
    more: 'Each round, players offer cards, Stalin picks one, its player gets a Special, and the actors play its scene. Card 31, the Wedding, ends the tale, and Stalin gives his verdict. A bad play endangers the actors, who may blame each other. A good one endangers the courtiers, whom an actor may replace.',
  },
  ...STEPS,
  bow: {
    title: 'Stalin’s say',
    gist: 'Say what you thought, and close the scene. Your other orders are in the menu below it.',
    more: 'A leader who bows leaves the scene open for Stalin, and by post the actors always do. Everyone can go on speaking, and anyone in the room may then close the scene.',
  },
  ledger: {
    title: 'The ledger',
    gist: t`${command('story ledger')} lists every sentence, decree, obligation, fact and held power, and Stalin’s overrides.`,
    more: t`I count and remember; you judge the fiction. Use a held power with ${command('story power')}. When somebody has done what they owed you, close it with ${command('story done')}. Only Stalin ends a quarrel. A timed power that goes unused is lost.`,
  },
  stalin: {
    title: 'Being Stalin',
    gist: 'Interrupt, silence people, give pointless orders, and punish anachronisms and any mention of agriculture.',
    more: 'Your common orders are in the menu under my latest message, and all are /stalin commands. Orders: decree, repeal, silence, banish, appoint, cast. Cards: pick, refuse, reopen, veto, demand, replay, invent, inspect, confiscate, deal. Rules and clocks: waive, restore, timer, release, next. Judgement: sentence, pardon, mercy, verdict. Whatever else you think of is a decree, and /game undo takes back your last override. Your power is fiction: nobody is ever muted or kicked on Discord.',
  },
  'stepping-out': {
    title: 'Stepping out',
    gist: t`Anyone may leave at any moment with ${command('story step-out')}. This outranks Stalin, and nothing undoes it.`,
    more: t`Your hand is discarded unseen, and every obligation on you ends. To let somebody else take over your seat instead, use ${command('game leave')}.`,
  },
};
