import { count, labelled, type Name, type Option, type Phrase, type SeatId, t } from '../../../engine/index.ts';
import type { ActionKey } from '../actions/keys.ts';
import type { Plan } from '../events.ts';
import type { Die } from '../rules/dice.ts';
import { type FearId, PENALTIES } from '../rules/fears.ts';
import type { Claim } from '../rules/veto.ts';
import type { Sheet } from '../state.ts';
import { diceList } from './phrases.ts';

export type Question = { readonly label: string; readonly describe?: string };

// biome-ignore format: one action a line
export const TEXT = {
  write: { label: 'Write a character', describe: 'Begin a character of your own: who they are, and what they hope for' },
  traits: { label: 'Strengths and fears', describe: 'Give the character that you are writing three strengths and two fears' },
  introduce: { label: 'Introduce', describe: 'Bring your character in, and disclose at least one strength and one fear' },
  ready: { label: 'Take a ready-made character', describe: 'Be given a whole character and introduced at once. Anything that you have written is kept' },
  notes: { label: 'Notes', describe: 'Note possessions and hiding places on your sheet, for you and the Referee' },
  prompter: { label: 'Ready-made dangers', describe: 'Privately: situations and a stranger to suit this Scenario' },
  sheets: { label: 'Sheets', describe: 'Privately: all that you know of each character. The Referee knows everything' },
  story: { label: 'The story so far', describe: 'Privately: what has happened in each Scenario' },
  gather: { label: 'Say how they met', describe: 'Tell the players how chance threw their characters together' },
  open: { label: 'Open the Scenario', describe: 'Pick a Theme and the Strand to open with, describe the city, and fill the dice pools' },
  close: { label: 'Close the Scenario', describe: 'End the Scenario with the hidden Strand, and call the vote' },
  sumUp: { label: 'Sum up', describe: 'In the last Scenario, sum up the battle and ask what each character does next' },
  epilogue: { label: 'Tell your epilogue', describe: 'Tell what your character does now that the battle is over' },
  vote: { label: 'Vote', describe: 'Vote openly for the character who best answered the Theme' },
  ballot: { label: 'Vote in secret', describe: 'Cast a secret ballot for the character who best answered the Theme' },
  breakTie: { label: 'Break the tie', describe: 'Choose among the characters who have the most votes' },
  challenge: { label: 'Write a danger', describe: 'Name who acts, the difficulty and the stakes. During another danger, it is lined up next' },
  pose: { label: 'Pose a ready-made danger, your way', describe: 'Pose one of the prompter’s situations, and say who faces it and whose fear it touches' },
  poseNext: { label: 'Pose a ready-made danger', describe: 'Pose one of the prompter’s situations to whoever has had least to do, with the fear that it names' },
  withdraw: { label: 'Withdraw the challenge', describe: 'Call off the open challenge, and any that wait behind it' },
  fear: { label: 'Rule on a fear', describe: 'Before the roll, rule that the open challenge touches a fear, or that it does not' },
  veto: { label: 'Referee’s veto', describe: 'Refuse a help or a strength that does not fit. Do it rarely' },
  decline: { label: 'Decline', describe: 'Do not attempt your challenge, and take what follows in the story' },
  roll: { label: 'Roll', describe: 'Take dice from the bowl and from your own pool, and roll them for your challenge' },
  help: { label: 'Lend a hand', describe: 'Help with the open challenge: lend one of your own dice or, if you have none, add 1' },
  attempt: { label: 'Write, then roll', describe: 'Tell what your character does, and roll just enough dice for the chance that you pick' },
  plan: { label: 'Decide my roll ahead', describe: 'While others face the danger first, say how you will meet it when your turn comes' },
  pledge: { label: 'Promise help', describe: 'Help with a challenge still to come: it lends your smallest die or, if you have none, adds 1' },
  voteAhead: { label: 'Vote ahead', describe: 'Give your vote now. Nobody sees it before the Scenario closes, and you can change it' },
  poseWaiting: { label: 'Pose the waiting danger', describe: 'Pose the danger that you lined up' },
  takeBack: { label: 'Take back what I gave ahead', describe: 'Cancel a roll, a help, a vote or a danger that you gave ahead' },
  castOut: { label: 'Cast someone out', describe: 'Call for a character to leave the party. It takes most of the others' },
  relent: { label: 'Let them stay', describe: 'Withdraw your call to cast a character out' },
  goal: { label: 'I have reached my Goal', describe: 'Tell the table that your character has reached their Goal, and gain a Charm' },
  refill: { label: 'Charm: refill the bowl', describe: 'Spend a Charm to put every spent die into the bowl' },
  miracle: { label: 'Charm: a Miracle', describe: 'Spend a Charm to succeed at your challenge, even one that you have just failed' },
  plead: { label: 'Charm: mend something earlier', describe: 'Ask the Referee to let a Miracle reach further back. The Charm is spent only if they agree' },
  answer: { label: 'Answer the request', describe: 'Say whether a Miracle may reach that far back' },
  accept: { label: 'Spend no Charm', describe: 'Pass up the Miracle, and leave your character’s life to the Referee’s word' },
  verdict: { label: 'Life or death', describe: 'Say whether a lethal challenge has killed the character, or was a close call' },
  correctDie: { label: 'Correct a die', describe: 'Referee: move a die between the bowl, the pools and the spent pile. It is logged' },
  correctCharms: { label: 'Correct Charms', describe: 'Referee: set how many Charms a character has. It is logged' },
  correctSheet: { label: 'Correct a sheet', describe: 'Referee: rewrite one entry on a character’s sheet. It is logged, and a secret stays secret' },
} satisfies Record<ActionKey, Question>;

// biome-ignore format: one argument a line
/** What each argument asks. */
export const ASK = {
  writeExemption: { label: 'Why has the army not taken them?' },
  writeName: { label: 'Name', describe: 'A Russian name, such as Darya Kozlova or Osip Repin' },
  writePersonality: { label: 'What are they like?', describe: 'A few words. Everyone will read them.' },
  writeBackground: { label: 'Who were they before the battle?', describe: 'A line or two. Everyone will read them.' },
  writeGoal: { label: 'Their Goal, besides staying alive', describe: 'Known only to you and the Referee' },
  strength1: { label: 'First strength', describe: 'Never strong, fast or tough. A skill, such as hiding' },
  strength2: { label: 'Second strength', describe: 'Something that they know, such as the back streets' },
  strength3: { label: 'Third strength', describe: 'A way with people, such as an honest face' },
  fear1: { label: 'First fear', describe: 'Such as fire, or deep water' },
  fear2: { label: 'Second fear', describe: 'Such as uniforms, or being left alone' },
  introduceWords: { label: 'What do you say to the others?' },
  introduceStrengths: { label: 'Which strengths do you tell them of?', describe: 'At least one' },
  introduceFears: { label: 'Which fears do you admit to?', describe: 'At least one' },
  notesClear: { label: 'Clear your notes?' },
  notes: { label: 'Possessions and hiding places', describe: 'This replaces your notes.' },
  sheetsCharacter: { label: 'Only one character?' },
  gatherWords: { label: 'How did chance throw them together?' },
  openStrand: { label: 'Which Theme and Strand do you open with?', describe: 'Any will do. Its other Strand stays hidden until the close.', absent: 'Each Theme is used once.' },
  openWords: { label: 'Describe the city, and the party in it', describe: 'Bring in the Strand. Empty, it is told for you' },
  closeBallot: { label: 'A vote for a character follows. What kind?', describe: "Leave it empty to keep the table's setting." },
  closeWords: { label: 'How does it end, for now?', describe: 'Bring in the closing Strand. Empty, it is told for you' },
  sumUpWords: { label: 'What have they come through?' },
  epilogueWords: { label: 'What becomes of them?', describe: 'If they died, tell how they are remembered.' },
  candidate: { label: 'Whose part best fitted the Theme?' },
  party: { label: 'Who must face it?', describe: 'Several characters face it one after another.' },
  challengeDifficulty: { label: 'How hard is it?' },
  challengeLethal: { label: 'Can it kill?' },
  challengeTask: { label: 'What is happening, and what must be done?' },
  challengeStakes: { label: 'What does failing or declining cost?' },
  situation: { label: 'Which situation?' },
  prompterPage: { label: 'Which page?' },
  fears: { label: 'Does it touch anyone’s fear?', describe: 'A fear counts only if you mark it. It weighs on that character’s roll, and bars their help.' },
  penalty: { label: 'Is the fear −2, as usual, or −3?' },
  fear: { label: 'Whose fear, and which?' },
  fearPenalty: { label: 'How heavy is it?' },
  vetoWhat: { label: 'What does not fit?' },
  poseWords: { label: 'Tell it your way', describe: 'Say what is at stake, too. Empty, it is posed as written.' },
  rollWords: { label: 'What do you do?' },
  declineWords: { label: 'What do you do instead?' },
  acceptWords: { label: 'Any last words?' },
  attemptAim: { label: 'Which dice do you roll?', describe: 'Every die rolled is lost to the others.' },
  planAim: { label: 'When your turn comes', describe: 'If the dice that are left cannot give that chance, you are asked again.' },
  pledgeTo: { label: 'Whom will you help?', describe: 'It lends your smallest die or, if you have none, adds 1.' },
  pledgeWords: { label: 'How will you help?' },
  takeBackWhat: { label: 'Which?' },
  outcast: { label: 'Who should go?', describe: 'If most of the others agree, their dice go to the bowl and their player makes a new character.' },
  castOutWords: { label: 'What do you say?' },
  rollDice: { label: 'Which dice do you roll?', describe: 'Such as 2d8 d4 my-d6. Every die rolled is spent.', absent: (typed: string) => /^(?:my-)?d\d+$/i.test(typed) ? 'No such die is left: it has been taken or spent.' : undefined },
  rollPocket: { label: 'Pocket one more die from the bowl?', describe: 'It is not rolled. It goes to your own pool, and the others see you take it.', absent: (typed: string) => /^d?\d+$/i.test(typed) ? 'No such die is left in the bowl.' : undefined },
  rollStrength: { label: 'Does one of your strengths apply?', describe: 'It adds 1, and becomes public with the roll. The Referee may refuse it.' },
  helpDie: { label: 'Which of your dice do you lend?', absent: 'A helper’s die comes from their own pool.' },
  helpHow: { label: 'How do you help?', describe: 'It costs a die of your own, if you have one.' },
  helpStrength: { label: 'Is it one of your strengths?', describe: 'It adds 1, and becomes public with the roll. The Referee may refuse it.' },
  goalWords: { label: 'How did it come about?', describe: 'The table is told your Goal, and you gain a Charm. It is your own call, once.' },
  miracleHow: { label: 'How does it happen?', describe: 'You spend a Charm, and succeed without a roll.' },
  pleadHow: { label: 'What went otherwise, and how?' },
  answerAgree: { label: 'May the Miracle reach that far?' },
  verdictFate: { label: 'Do they live?' },
  verdictWords: { label: 'What happens to them?' },
  reason: { label: 'Why?', describe: 'Everyone will read this.' },
  whose: { label: 'Which character?' },
  correctDieFrom: { label: 'Where is the die?' },
  die: { label: 'Which die?', absent: 'There is no such die there.' },
  correctDieTo: { label: 'Where should it be?' },
  charms: { label: 'How many Charms?' },
  correctSheetEntry: { label: 'Which entry?' },
  correctSheetWords: { label: 'What should it say?' },
};

export const SUITS_DANGER = 'It suits this danger';

export const PENALTY_OPTIONS = labelled(PENALTIES, (value) => `−${value}`);
export const NO_PENALTY = { value: 0, label: 'It does not apply' };

export const FATE_LABELS = { lives: 'It was a close call', dies: 'They die' };

export const ANYONE = { value: 'anyone', label: 'The next who has no other help' } as const;

export const PLAN_LABELS: Record<Plan, string> = {
  roll: 'My roll',
  help: 'My help',
  vote: 'My vote',
  danger: 'The waiting danger',
};

export const PLACE_LABELS = { bowl: 'The bowl', spent: 'The spent pile', box: 'Outside the game' };

export const partyOption = ({ seat, name, challenged }: Sheet): Option<SeatId> =>
  challenged ? { value: seat, label: name } : { value: seat, label: name, hint: 'Has had no challenge yet' };

export const fearOption = (value: FearId, name: Name, fear: Name, touched: readonly FearId[]): Option<FearId> => ({
  value,
  label: t`${name}: ${fear}`,
  hint: touched.includes(value) ? 'This danger touches it' : undefined,
});

export function claimOption({ kind, by: { seat, name, strengths }, strength = -1 }: Claim): Option<string> {
  const value = `${kind}:${seat}`;
  if (kind === 'help') return { value, label: t`The help of ${name}` };
  if (kind === 'strength') return { value, label: t`The strength of ${name}`, hint: 'Without it, the roll fails' };
  return { value, label: t`Only the strength of ${name}`, hint: strengths[strength]?.words ?? undefined };
}

export const CONSCRIPTION_WARNING =
  'Everyone useful from 12 to 60 has been conscripted. You may play this character, but be ready to tell a patrol why they are still here.';

export const refillWarning = (spent: readonly Die[]): Phrase =>
  `This spends a Charm, and puts ${count(spent.length, 'die', 'dice')} into the bowl: ${diceList(spent)}.`;
