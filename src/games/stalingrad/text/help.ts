import { command, type Topic, t } from '../../../engine/index.ts';

export const TOPICS: Record<string, Topic> = {
  overview: {
    title: 'The game',
    gist: 'You are civilians in Stalingrad, trying to stay alive in body and mind through six Scenarios. You meet each danger with dice from a bowl that everyone shares.',
    more: t`It is not about combat. Hunger and cold kill as surely as shells, though nothing is tallied. A hoarder may be cast out, the selfless may die, and any cache can be looted. Speak in character with ${command('say')}. Anyone may ${command('game pause')}, for a minute or a week, without being named.`,
  },
  casting: {
    title: 'Characters',
    gist: 'Players are civilians: too young, too old, disabled or nursing a baby. The Referee sets the dangers.',
    more: 'They are never strong, fast or tough, and they badly want to live. Their Goal, and any strength or fear that they do not disclose, is known only to you and the Referee. Writing one takes three short forms: who they are and their Goal; three strengths and two fears; and an honest introduction, which discloses at least one of each. A ready-made character takes one press. A hidden trait becomes public when it changes a roll. Keep possessions and hiding places in the notes on your sheet.',
  },
  opening: {
    title: 'Themes and Strands',
    gist: 'A Scenario is a chapter. Its Theme is a word to weave into what you say. The Referee opens it with one image of the Theme, called a Strand, and closes it with another.',
    more: 'Whoever best plays to the Theme gains a Charm, which can save a life. The first and last Scenarios are both Borders. Cut, Echo, Smoke and Yarn are each used once in between, in the order that the Referee likes. Opening a Scenario sets out the dice afresh: hoards are lost, and Charms are kept.',
  },
  story: {
    title: 'The bowl',
    gist: 'The bowl must last everyone the whole Scenario: each die is rolled only once. A d8 has eight sides. Press Speak at any time to talk in character.',
    more: 'The bowl starts with a d4, a d6 and a d8 for each character, two d10s and a d12. Each character also has one d6 of their own. The board shows who took what. With no die to be had, the choices are a helper’s die, a Charm, or declining.',
  },
  challenge: {
    title: 'Challenges',
    gist: 'Each Roll button shows your chance. Dice that you roll are lost to the others. Declining loses what is at stake, and kills only where the danger says so.',
    more: 'The total must reach the difficulty, or you may decline and take what follows. Difficult is 5, dangerous is 8, and completely crazy is 11 or more: those are usually best declined. The Referee may name any other number. A complication succeeds, and costs one die. A strength adds 1. A fear takes away 2 or 3, as the Referee rules. You may pocket one more die from the bowl for later. A missed deadline declines, and never kills.',
  },
  helping: {
    title: 'Helping',
    gist: 'Say how you help, and lend one die of your own. Only if you have none, you add 1 instead. A fitting strength adds 1 more.',
    more: 'Nobody helps with something that they fear. A lent die is rolled with the rest and spent; if there is no roll, it goes back. The Referee may veto a help, and should do so rarely.',
  },
  ahead: {
    title: 'Deciding ahead',
    gist: 'Under My seat you can decide your roll while others go first, promise help, and vote before the close. The Referee can line up the next danger.',
    more: 'Nobody else sees any of it until it happens, and you can take it back. A roll is made only if the dice that are left give the chance that you asked for. A danger that is lined up waits for the Referee if the one before went badly or emptied the bowl.',
  },
  outcast: {
    title: 'Casting out',
    gist: 'A character whom most of the others call on to leave, and at least two, is cast out between dangers.',
    more: 'Their dice go to the bowl, and their Charms are lost. Their player makes another, who brings no die to that Scenario. Calls lapse when the Scenario closes.',
  },
  charms: {
    title: 'Charms',
    gist: 'A Charm buys a Refill, which puts every spent die into the bowl, or a Miracle, in which your character alone succeeds and you tell how.',
    more: 'Charms are won by the vote, and once by reaching your Goal in Scenarios 2 to 5, which is your own call. A Miracle can mend a failure until the next challenge is posed, or an earlier one if the Referee agrees. My seat has the buttons.',
  },
  death: {
    title: 'Death',
    gist: 'There are no wounds to count: a character dies, or it was a close call that leaves no mark.',
    more: 'Nobody dies without the chance to spend a Charm, and the Referee’s word. Only a challenge that was marked lethal can kill, and a missed deadline never does. The dead character’s dice are spent and their Charms lost. Their player is welcome to make another, who arrives with one d6.',
  },
  vote: {
    title: 'The vote',
    gist: 'The Referee votes too. The winner gains a Charm, to spend later on refilling the bowl, or on a Miracle: success without a roll.',
    more: 'Press Speak first to add to the ending. The Referee breaks a tie, or else lots are drawn. A secret ballot shows only totals, even in the log after the game. A lone character wins without a vote. The last Scenario’s vote is an honour, and carries no Charm.',
  },
  epilogues: {
    title: 'The end',
    gist: 'There is nothing more to roll. Take your time. When everyone has spoken, the Referee closes the story, and there is one last vote.',
    more: 'A rotating Referee’s character has an epilogue too. If your character died and you made no other, tell how they are remembered.',
  },
  referee: {
    title: 'Being the Referee',
    gist: 'Describe the city, pose hard challenges, and favour those who work together. Always say beforehand whether failing or declining can kill.',
    more: t`My seat opens your desk: each character’s secrets, the hidden Strand, and who has had no challenge. Mark any fear that a challenge touches, a bystander’s too. You can veto a help before the roll, and a strength just after a roll that hung on it. To mend a mistake, use ${command('charmed correct die')}, ${command('charmed correct charms')} or ${command('charmed correct sheet')}. ${command('say')} can speak as anyone whom they meet. Meeting Nazi soldiers is certain death: use them almost never.`,
  },
};
