// A language model wrote these. There is a scene for every card, since the deal decides which are played.

/** A part in the tale, or someone at court. In a line, `{critic}` and `{flatterer}` stand for their names. */
export type Line = readonly [who: string, words: string];

export const TITLE = 'The Boy and the Goat';

export const POSTS = { critic: 'Commissar for Railways', flatterer: 'Keeper of the Gramophone' };

export const OPENING: readonly Line[] = [
  [
    'stalin',
    '*knocks out his pipe on the arm of the chair*\nI have been reading grain reports since six. Tonight I want a story in which nobody brings me a figure.',
  ],
  [
    'critic',
    'I have inspected the actors, Comrade Stalin. They have brought a **goat**. It is a footstool with a mop on it, but the intention is plain.',
  ],
  ['flatterer', 'I shall like it or not as soon as I know more.'],
];

/** By card. Stalin's line closes the scene. */
export const SCENES: Readonly<Record<number, readonly Line[]>> = {
  1: [
    [
      'hero',
      '*tugs the footstool along by its mop*\nMother, I am taking Zoya to the far meadow. Bar the door, and if anyone knocks, be out.',
    ],
    ['stalin', 'Sound advice. It has never worked, but it is sound.'],
  ],
  2: [
    [
      'narrator',
      'And his mother said: graze the goat by the river, graze her by the church. But never graze her on the Bald Hill, where the grass is warm in winter.',
    ],
    ['hero', 'Warm, Mother? How warm? *to the goat* Stop listening, Zoya.'],
    ['stalin', 'She should not have given a reason. I never do.'],
  ],
  3: [
    [
      'hero',
      '*is dragged across the carpet by the footstool*\nI am not going up the Bald Hill. The goat is going up the Bald Hill. I am only attached.',
    ],
    ['stalin', 'I have heard this defence before, from Kamenev.'],
  ],
  4: [
    [
      'dragon',
      '*stoops under a lampshade, and opens a notebook*\nGood evening, neighbour. No, do not get up. Somebody has been eating the grass off my roof, and I would like to send him a card.',
    ],
    ['stalin', 'He has a notebook. Good. So many dragons rely on memory.'],
  ],
  5: [
    [
      'dragon',
      'Ivan, the widow’s son. Third house from the well. *writes* And I had not even lit the fire under you yet.\n\nWhat a friendly village this is.',
    ],
    ['stalin', 'One never has to ask twice. People think that it is difficult.'],
  ],
  6: [
    [
      'dragon',
      '*puts on a hat*\nI am from the District Office of Keys. We are counting them. You will have yours back by Thursday.',
    ],
    ['hero', 'Your hat is smoking, uncle. And why is my goat standing on the roof?'],
    ['stalin', 'The goat has understood the situation.'],
  ],
  7: [
    ['hero', 'Here is the key, and here is the spare. The cellar door sticks, so you must lift it.'],
    ['dragon', 'Sign here, to say that it was voluntary.'],
    ['stalin', 'Always get the signature.'],
  ],
  8: [
    [
      'dragon',
      '*three knocks, on the piano lid*\nNo need to pack, little sister. It is only a few questions, and the cave is heated.\n\nI will take the samovar as a witness.',
    ],
    ['stalin', 'At what hour was this? Four? Then it is well researched.'],
  ],
  9: [
    [
      'narrator',
      'That winter the boy’s sister turned her face to the wall. She would have one thing only: a lemon. Nobody in the village had seen one, but the dragon was known to have two.',
    ],
    ['stalin', 'I grow lemons. Nobody has ever pined for them. Go on.'],
  ],
  10: [
    [
      'hero',
      'The elder says that it is a matter for the district. The district says that it is a matter for the dragon.\n\n*stands up* Then I shall take it up with the dragon.',
    ],
    ['stalin', 'He goes over the district’s head. Keep an eye on this boy.'],
  ],
  11: [
    ['hero', 'Half a loaf, Father’s axe, and Zoya. *looks in the bag*\nFather’s axe, and Zoya.'],
    ['stalin', 'I left for Siberia with less. Several times.'],
  ],
  12: [
    [
      'helper',
      '*bent double, in the piano’s dust sheet*\nI have been waiting at this ford for thirty years, young man, for somebody to carry me over. I am heavier than I look, and I criticise.',
    ],
    ['hero', 'Would you not prefer the bridge, grandmother? It is just there.'],
    ['stalin', 'There is no bridge. It is in the next plan.'],
  ],
  13: [
    ['hero', '*staggers across the carpet with her on his back, and goes back for the goat*'],
    ['helper', 'You went back for the goat. Eleven princes have carried me over, and not one went back for his horse.'],
    ['stalin', 'Cadres decide everything. He knows who his cadre is.'],
  ],
  14: [
    ['hero', '*sets her down in midstream* I have just remembered that I am in a hurry.'],
    ['helper', 'So I see. Your goat has stayed to hold my shawl, so I shall not curse you *very* much.'],
    ['stalin', 'Of the two, I would promote the goat.'],
  ],
  15: [
    ['helper', 'Take this rubber stamp. Whatever you stamp with it has been approved.'],
    ['hero', 'I had been hoping for a sword. *stamps a boulder, which gets out of his way* Oh.'],
    ['stalin', 'At last, a magic that I can believe in.'],
  ],
  16: [
    ['hero', '*swings the poker* That is for my family! That is for the village!'],
    [
      'dragon',
      'You have cut off a head. Very well: the other two will divide its duties, and nobody will notice a difference.',
    ],
    ['stalin', 'I have tried that with the Commissariat of Trade. He is right.'],
  ],
  17: [
    [
      'hero',
      '*clutches his ear* Bitten! A notch, clean through. No, it was not the dragon. Zoya was aiming for the dragon.',
    ],
    ['stalin', 'Errors occur in any large operation.'],
  ],
  18: [
    [
      'hero',
      'My axe is broken, and I have nothing left but a question. Have you ever stood with your back to a cliff and a goat in front of you?',
    ],
    [
      'dragon',
      'What an odd thing to— *is struck by a footstool, and goes over the back of the sofa*\n\n*from below* I should like it minuted that I was pushed.',
    ],
    ['stalin', '*a short noise, which may be a cough*\nAgain, the part with the sofa. No. Once was correct.'],
  ],
  19: [
    [
      'hero',
      '*opens the sideboard*\nCome out, everybody. Here is all that he ever took, and all that we ever wanted. He has even labelled it.',
    ],
    ['stalin', 'Keep the labels.'],
  ],
  20: [
    [
      'hero',
      'Home, Zoya. If anybody asks, I did the fighting and you carried the bag.\n\n*is butted*\n\nWe both did the fighting.',
    ],
    ['stalin', 'That is how histories are written. First one draft, then a correction.'],
  ],
  21: [
    [
      'false-hero',
      '*gallops on a chair* Wait, friend! I watched the whole battle from a safe distance, so I am the only one who can describe it!',
    ],
    ['hero', 'Run, Zoya. It is a memoirist.'],
    ['stalin', 'I know this man. He is in Alma-Ata.'],
  ],
  22: [
    ['hero', 'He has me by the collar!'],
    ['helper', 'Into this queue, quickly. Nobody has ever been found in a queue.'],
    ['stalin', 'What were they queueing for? No. Do not tell me.'],
  ],
  23: [
    ['hero', 'Is this the palace? I have come about the dragon.'],
    ['king', 'So has everybody. Take a number, boy, and tie that animal to something that I do not like.'],
    ['stalin', 'A king who sees visitors. No wonder that they died out.'],
  ],
  24: [
    ['false-hero', 'I slew the dragon, sire. I have here a report of it, in three copies, dated the day before.'],
    ['hero', 'Liar! You were behind a tree! I have a witness, and she is eating your second copy.'],
    ['stalin', 'Dated the day before. That is overfulfilment.'],
  ],
  25: [
    [
      'king',
      'Two heroes, and I have only budgeted for one. Very well. Whoever can make that goat come when she is called shall have my daughter.',
    ],
    ['hero', '*quietly* Sire, could it not be another dragon?'],
    ['stalin', 'A hard man. I begin to respect him.'],
  ],
  26: [
    [
      'hero',
      '*kneels, and turns his back*\nZoya, whatever you do, stay where you are.\n\n*the footstool crosses the room*',
    ],
    [
      'king',
      'He has governed her by forbidding it. I have been on the throne for forty years, and never thought of that.',
    ],
    ['stalin', 'Somebody write that down. Not you.'],
  ],
  27: [
    ['princess', 'Father, look at his coat. It is scorched in front. All the other heroes are scorched behind.'],
    ['hero', 'It was my only coat, your highness.'],
    ['stalin', 'The girl should be in the Control Commission.'],
  ],
  28: [
    ['princess', 'One question, for the gentleman who slew the dragon. How many heads had it?'],
    ['false-hero', 'That figure is… being revised. Upwards. *sits down* I was misinformed by my subordinates.'],
    ['stalin', 'I said that nobody was to bring me a figure. But I enjoyed watching him look for one.'],
  ],
  29: [
    [
      'hero',
      '*comes out from behind the curtain, wearing it*\nThey have washed me twice. Zoya does not know me, and I am not sure that she is wrong.',
    ],
    ['stalin', 'A plain tunic would have said more.'],
  ],
  30: [
    [
      'king',
      'You shall have what you asked for: the dragon’s whole estate. It is a cave, a long way north, and you will not be leaving it.',
    ],
    ['false-hero', 'I thank the court. May I take a pencil?'],
    ['stalin', 'No pencil. That was my mistake with the last one.'],
  ],
  31: [
    [
      'princess',
      'I will have him. But I have made enquiries, and I know who did the work. The goat is to have a room with a stove.',
    ],
    [
      'hero',
      '*takes her hand, and with the other the mop*\nAnd I was there, and drank mead, and it ran down my chin, and Zoya ate the marriage lines. So it can never be undone.',
    ],
    ['stalin', '*says nothing for some time*\nWe had a goat, in Gori.'],
  ],
};

/** What the court says in every other scene, before Stalin closes it. */
export const HECKLES: readonly (readonly Line[])[] = [
  [
    [
      'critic',
      'A point of order. A goat is *livestock*. Livestock is **agriculture**. I understood that we were not to mention agriculture.',
    ],
  ],
  [
    ['critic', 'Whose goat is it, I should like to know? It appears to be privately owned.'],
    ['flatterer', '*watching Stalin’s moustache* I was about to say the same, or else the opposite.'],
  ],
  [
    [
      'critic',
      'I have now counted nine appearances of the goat, and none of a locomotive. I draw no conclusions. I have passed them to those who do.',
    ],
  ],
  [
    [
      'critic',
      'Comrade Stalin, I must speak frankly. That goat is a kulak. I propose that it be taken out and made into a footstool.',
    ],
    ['flatterer', '*moves his chair a little way from {critic}’s*'],
  ],
  [
    [
      'critic',
      'Nobody could be fond of such an animal. Only a very backward person, from some very backward little town.',
    ],
  ],
];

export const SKETCH = {
  words: 'I have made a small portrait of the goat, Comrade Stalin. I can tear it up or have it framed.',
  alt: 'A goat’s head in red ink',
  reply: 'Leave it on the table. Face up.',
};

/** For the Specials that ask for words. */
export const WRITINGS = {
  relative: 'Aunt Praskovya',
  request: 'A new needle for the gramophone.',
  order: 'You there: give the goat the better half of the carpet.',
  accusation: 'You were heard to say that things are going *quite* well.',
  ban: 'No actor may milk the goat.',
};

/** For whoever a Special obliges to speak. */
export const DUTIES: Readonly<Record<string, string>> = {
  petition: 'It is such a small thing, Comrade Stalin, and I am asking for someone whom I do not even like.',
  suspension: 'Could we do without one of the rules, Comrade Stalin? Only until you notice.',
  argument: 'I hold the opposite view, firmly. *listens* I have been crushed by the force of the reply.',
  scapegoat: 'The name was my suggestion. It is the only name that I ever think of.',
  bodyguard: 'Anyone with a word to say against my friend may say it to me, in ten minutes’ time.',
  denunciation: 'I accuse that comrade of moving the Urals four inches to the west, by night.',
  praise: 'I have never known such loyalty. It keeps the neighbours awake.',
  kneeling: '*kneels* Mercy, Comrade Stalin. I do not know what for, but I would rather be early.',
};

export const PLEAS = {
  critic:
    'I alone saw through the goat, Comrade Stalin. When you come to hand out the sentences, I hope that you will remember that.',
  flatterer: 'I have always loved goats. I have loved them for nearly an hour.',
  actors: [
    'If it was bad, I did it. If it was good, it was the goat. I ask only that she is not put back under anybody’s feet.',
    'I have worn most of the furniture tonight. I am willing to go on being anyone you like.',
  ],
};

export const SENTENCE =
  'Her name was Tsiala. She ate my Greek grammar, and I have never had a better friend.\n\n{critic} has been very vigilant about goats. There are some near Vorkuta that nobody is watching.';

export const VERDICT = 'It was a good story. Nobody brought me a figure. Leave the footstool.';

export const LAST_WORDS: readonly Line[] = [
  ['critic', '*from a train, which is nine hours late* I shall be writing to the Commissar for Railways about this.'],
  ['flatterer', 'I had it framed.'],
  ['stalin', '*alone, puts his feet on the floor beside the footstool*'],
];
