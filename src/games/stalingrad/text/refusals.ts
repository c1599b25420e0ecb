import { command, type Name, type Phrase, player, refusals, type SeatId, t } from '../../../engine/index.ts';
import { type Step, stepOf } from '../rules/step.ts';
import type { Table } from '../state.ts';

export const refusal = refusals({
  'not-referee': (referee: SeatId) => t`That is for the Referee, ${player(referee)}. My seat shows what you can do.`,
  'not-now': (why: Phrase) => t`Not now: ${why}.`,
  'referee-only': () => 'You are the Referee throughout, and have no character. My seat opens your desk.',
  elsewhere: () => 'Your character is elsewhere while you referee, and neither gains nor risks anything.',
  'no-character': () => 'You have no living character. Write one, or take a ready-made one.',
  'has-character': () => 'You already have a living character. My seat shows their sheet.',
  'no-draft': () => 'Begin with “Write a character”, or take a ready-made one.',
  'no-traits': () =>
    t`Your character needs three strengths and two fears first. Press My seat, or use ${command('charmed character traits')}.`,
  'no-sheets': () => 'Nobody has been introduced yet, so there are no sheets to read.',
  met: () => t`How they met has been told. Use ${command('say')} to add to it.`,
  'epilogues-first': () => 'The last Scenario closes after the epilogues. Sum up, and they will be called.',
  'battle-goes-on': () => 'The summing up belongs to Scenario 6. To end this one, close it.',
  'no-epilogue': () =>
    'No epilogue is wanted from you: it has been told, or you had no character when they were called.',
  'vote-is-secret': () =>
    t`This vote is secret, and nobody has seen your choice. Cast it with ${command('charmed ballot')}.`,
  'vote-is-open': () => t`This vote is open. Cast it with ${command('charmed vote')}.`,
  'no-vote': () => 'You have no vote left to cast: you have voted, or you came after the vote was called.',
  'own-character': () => 'Nobody votes for their own character. Choose another.',
  'nobody-present': () => 'No living character is here. Wait for a new one, or close the Scenario.',
  'one-waiting': () => t`One danger is lined up already. To change it, use ${command('charmed ahead take-back')}.`,
  'none-waiting': () => 'No danger is lined up. Write one, or take a ready-made one.',
  'not-facing': () => 'You have no part left in this danger. A roll can be decided once a danger falls to you.',
  alone: () => 'That needs two characters in the party. Wait for another to join.',
  'nothing-ahead': () => 'You have given nothing ahead, or it has already been used.',
  'too-few-voices': () => 'It takes at least two characters to cast out a third. Settle it in the story.',
  'has-called': () =>
    t`You have already called for someone to go. To change your mind, use ${command('charmed relent')}.`,
  'no-call': () => 'You have not called for anyone to be cast out in this Scenario.',
  'no-challenge': () => 'No challenge is open. Wait for the Referee to pose one.',
  'not-your-challenge': (name: Name) =>
    t`This challenge falls to ${name}, and only they may take dice or decline. Others may help.`,
  'own-challenge': () => 'This challenge is your own. Choose dice, or decline.',
  afraid: (fear: Name) =>
    t`Nobody helps with something that they fear, and this touches a fear of yours: ${fear}. Someone else must help.`,
  vetoed: () => 'The Referee has refused your help with this challenge. You may help with the next.',
  'has-helped': () => 'You are already helping. Each character helps once with a challenge.',
  'one-die-will-do': () => 'A complication needs only one die, and ignores bonuses. Your help would add nothing.',
  'nothing-to-veto': () => 'There is nothing to veto: no help is on offer, and no roll hangs on a strength.',
  'no-dread': () => 'That fear has not been ruled to apply, so there is nothing to lift.',
  'no-dice': () => 'The bowl and your pool are empty. Ask someone to lend a die, spend a Charm, or decline.',
  'none-to-pocket': (die: string) => `No ${die} would be left in the bowl to pocket. Pocket another die, or none.`,
  'no-charm': () => 'You have no Charm. They are won by the vote, and by reaching your Goal.',
  'nothing-spent': () => 'No die has been spent, so there is nothing to put back. Keep your Charm.',
  'out-of-reach': () =>
    t`You have no challenge open or just lost. For something earlier, ask the Referee with ${command('charmed reach-back')}.`,
  'charm-gone': () => 'They no longer have a Charm to spend, so the answer must be no.',
  'goal-reached': () => 'This character has already reached their Goal. It earns a Charm only once.',
  'goal-out-of-season': () => 'A Goal earns its Charm in Scenarios 2 to 5.',
  'not-in-peril': () => 'That choice is only for a character whose life hangs on a Charm, and yours does not.',
  'dice-put-away': () => 'The dice are put away between Scenarios. They are set out afresh when the next one opens.',
  'empty-place': () => 'There is no die there. Pick another place.',
  'same-place': () => 'The die is there already. Pick another place.',
  'heap-full': (most: number) => `No place holds more than ${most} dice. Move some out first.`,
  'referee-needed': () =>
    'The story cannot go on without its Referee. The host can give that seat to someone else, or to an understudy.',
  'too-few': () =>
    'The story needs a Referee and one player. The host can give that seat to someone else, or to an understudy.',
});

const BUSY: Record<Step['name'], string> = {
  casting: 'the characters are still being introduced',
  opening: 'the Referee has yet to open the Scenario',
  story: 'the Scenario is under way, and the Referee has the next move',
  challenge: 'a challenge is open, and must be settled first',
  'last-chance': 'a character must first decide whether to spend a Charm',
  verdict: 'the Referee must first say whether a character lives',
  plea: 'the Referee must first answer the request for a Miracle',
  epilogues: 'the epilogues are being told',
  closing: 'only the Referee’s close remains before the last vote',
  vote: 'the table is voting',
  tie: 'the Referee must first break the tie',
  over: 'the campaign is over',
};

export const notNow = (table: Table) => refusal('not-now', BUSY[stepOf(table).name]);
