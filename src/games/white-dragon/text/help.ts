import { bold, command, join, type Topic, t } from '../../../engine/index.ts';
import { EFFECTS, type Tier } from '../state.ts';
import { POWERS } from './terms.ts';

const powerList = (tier: Tier) =>
  join(
    EFFECTS[tier].map((effect) => t`${bold(POWERS[effect].title)} · ${POWERS[effect].does}.`),
    '\n',
  );

export const help = {
  overview: {
    title: 'White Dragon',
    gist: 'Tonight one of you will be eaten by the dragon or arrested by the NKVD. See that it is somebody else.',
    more: t`Your Facade is 7 points, split between Righteous Demeanour and Dragon Dreaming. The NKVD takes the least Righteous, and the dragon eats whoever is Dreaming least. Whichever track fills first decides who comes.\nOn your turn, propose a scene: drink secrets out of your neighbours, trade them for Love, or take them to the Chairman. Speak in character at any time with ${command('say')}, and invent whatever bystanders and complications you like.`,
  },
  villagers: {
    title: 'Making a villager',
    gist: 'Tonight one of you will be eaten by the dragon or arrested by the NKVD. See that it is somebody else.',
    more: 'You are dealt a whole villager, and may change any part before you press Ready.\nYour Facade starts with 2 to 5 on each side; the middle is safest. Nine dice go into Nobility (prying), Humility (stonewalling) and Soil (holding your drink). More Soil means getting drunk more slowly, with fewer dice to win by.\nYou have a little secret and a big one, a Lesser power and a Greater. You may invent one power, which works like a listed one; any other player may veto it.',
  },
  scenes: {
    title: 'Your turn',
    gist: 'Reports to the Chairman fill the NKVD track, and magic the dragon’s. The first to fill takes a victim.\nRighteous keeps off the NKVD, and Dreaming the dragon. Raising one lowers the other.\nTelling secrets earns Love, which buys either.',
    more: 'Name another villager, a place and the stakes: telling a secret, asking for a third party’s, a deal that binds, or an invitation to drink. Only drink forces out a villager’s own secrets. Or inform on someone, or pass.\nUsing a power or spending Love does not use up your turn. If a whole round marks no box, the emptier track gains one.',
  },
  'by-post': {
    title: 'Playing by post',
    gist: 'Everyone proposes one scene a day, in any order. An onlooker can pledge Love or a power in advance.',
    more: 'At the daily pace, scenes run side by side. A villager is in one contest at a time, so an answer may wait its turn. A pledge is given only if that villager runs short of dice, and nobody waits for an onlooker who made none.\nOnce a track is full, no new scene starts, and only the scene that filled it can mark the other.',
  },
  orders: {
    title: 'Orders for your dice',
    gist: 'By post, the bot plays your dice and asks before you lose. To play each die yourself, change your orders first.',
    more: 'Orders are private, and stand until you change them. The bot leads your highest die, answers as cheaply as it can, and hints at a little secret if you run short. It never spends a power or Love.\nWhen both sides have orders, the scene settles at once, and each can write their side of it afterwards.',
  },
  proposals: {
    title: 'Giving in or resisting',
    gist: 'If you resist and lose the argument, it is as if you had given in.',
    more: 'Resisting pits your Humility against their Nobility.\nAny power but Silvery tongue prevents a conversation or breaks it off, and the stakes are void. Snow blinder needs a dream roll, one die at or under your Dreaming. Against an invitation, so does any Lesser power, or a fire.\nYou might not want to hear a secret, because the listener pays the teller a Love die.',
  },
  conversations: {
    title: 'Sober conversations',
    gist: 'Take turns: lead a die, which the other answers with as much or more before leading one back. Played dice are gone, and whoever cannot go on loses. If both run out, whoever proposed the scene loses.',
    more: 'Say something with each play. Dice that have been played are gone.\nOnlookers should heckle, threaten and offer deals, none of which binds them. My seat has their buttons for giving Love and using a power.',
  },
  'extra-dice': {
    title: 'Extra dice',
    gist: 'Losing a scene does not put you out of the game. Powers and gifts of Love bring the dragon nearer.',
    more: 'Each onlooker may give one Love die a scene. In a sober conversation, Silvery tongue also gives one die. If your villager knows the opponent’s secrets, hinting at the little one gives one die, and at the big one two dice and 1 Righteous, each once a scene.',
  },
  drinking: {
    title: 'Drinking matches',
    gist: 'One pours a die, and the other matches it with dice that add up to as much. Both then roll, and the higher roll drinks more. Whoever runs out of dice or passes out loses.',
    more: 'Each rolls Nobility and Humility together. With each glass both drink a shot and reroll a die, and the higher roll drinks the difference too. On a tie, both drink the number rolled. The rerolled die returns to your pool, except in quick matches. A toast may hold no spare die, and nobody leaves with dice to play. You lose if you cannot pour or match, or pass out. The Drink buttons play your highest pour and cheapest match for you, until your next stage or the end.\nThe loser, if Sober: nothing. Tipsy: loses 1 Soil. Sloppy: spills the little secret. Drunk: spills the big one. Passed out: spills nothing, gains 1 Soil, and marks the NKVD track.\nWin or lose, ending Sloppy restores your Lesser power, Drunk your Greater, and passed out both. Make grand gestures.',
  },
  love: {
    title: 'Love',
    gist: 'A Love die that you roll is spent: it becomes one more Nobility or Humility, for good. One that you keep is spent between scenes.',
    more: 'Your own Love never helps you: it is for giving to others, and for paying whoever tells you a new secret. A gift marks the dragon track, and a payment does not.\nLove that you receive buys 1 Nobility, Humility, Soil, Righteous or Dreaming, or a die to give. Spend it between scenes, up to the moment that the victim is chosen.',
  },
  secrets: {
    title: 'Who knows what',
    gist: 'You can read every secret, but your villager can use only those that they have found out.',
    more: t`${command('dragon dossier')} shows which those are. With sealed secrets, you read only what your villager knows.\nWhoever hears a secret that they do not know pays the teller a Love die. So does the Chairman.`,
  },
  informing: {
    title: 'Informing and the summons',
    gist: 'One player acts the Chairman, and only the accused’s scores are at stake. A bribe or blackmail gains the accused one die.',
    more: 'Informing gains you 1 Righteous and a Love die, and marks the NKVD track: one box for a little secret, two for a big one. Each secret counts once, and you may report your own.\nThe accused faces the Chairman’s four dice with Humility. Losing costs 1 Righteous, or 2 over a big secret. Once a summons, the accused may gain a die: by paying him 1 Love, or by telling dirt that his speaker accepts.\nThe Chairman is hard to distract. A summons is ended only by Look, shiny!, by a fire, by a potato if the secret is little, or by the accused using Moving swiftly on or, before the roll, a bad feeling.',
  },
  powers: {
    title: 'Dragon Powers',
    gist: 'Some powers put a question to the table. Either answer is allowed.',
    more: t`Each power works once, until drink restores it. Use it on your turn or in anyone’s conversation.\nLesser, for one box on the dragon track:\n${powerList('lesser')}\nGreater, for three:\n${powerList('greater')}`,
  },
  tracks: {
    title: 'The two tracks',
    gist: 'The tracks no longer move. Love and powers can still change a score, and so the victim.',
    more: 'NKVD: passing out 1, a fire 2, a little secret reported 1, a big one 2. Dragon: a gift of Love 1, a Lesser power 1, a Greater 3. Anyone at Righteous 0 fills the NKVD track, and anyone at Dreaming 0 the dragon’s.\nAfter a track fills, everyone has one last scene. The dragon breaks ties by the highest Nobility plus Humility, then the lowest Soil; the NKVD by the lowest, then the highest Soil. If both tracks fill in one scene, everybody loses.',
  },
  reckoning: {
    title: 'The last of the Love',
    gist: 'Each Love die buys one point. Nobility, Humility and Soil only break ties.',
    more: 'Points of Nobility, Humility and Soil stay with you for another evening.',
  },
  ending: {
    title: 'The end of the evening',
    gist: 'When both tracks fill in one scene, nobody survives. Each player adds a part of the last story, or passes.',
    more: 'In another evening, the victim’s player makes a new villager and names whoever was most to blame. The others keep their dice, their knowledge and their spent powers.',
  },
} satisfies Record<string, Topic>;
