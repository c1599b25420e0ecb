/** It is also what the Referee's form starts with. */
export const USUAL_MEETING =
  'The siren went while you stood in the same bread queue, and you all ran for the same cellar.';

export const LINES = {
  gather: [
    'You were all turned back from the same ferry, and none of you had anywhere else to go that night.',
    USUAL_MEETING,
    'The housing office has put you all in one room, behind a pharmacy with nothing left to sell.',
  ],
  help: [
    'I am right beside you. Go on.',
    'I have seen this done. Listen, and I will tell you how.',
    'You are not doing this alone.',
    'Breathe. We will manage it between us.',
    'Tell me what you need, and I will do it.',
    'You did as much for me, or you would have.',
  ],
  miracle: [
    'I had given up. Then somebody whom I never saw took hold of my arm.',
    'By every rule it should have been the end of me. I cannot tell you why it was not.',
    'I heard my mother say my name, quite clearly, and I knew what to do.',
  ],
  summing:
    'It has been half a year since the ferries stopped. Nobody will give you a medal, and no history will have your names. You were here, and you shared what there was.',
  epilogue: [
    'I stay. Somebody has to tell the people who come back where everything was.',
    'I cross the river and keep walking. For the rest of my life there is bread in my pocket.',
    'I chalk my name on what is left of our door, and go there every morning to see if it has been answered.',
    'I carry bricks. In six years I am given a room in a building that I helped to raise.',
    'I go to cousins in Saratov. They are kind, and I never tell them anything.',
    'I write down the name of everyone I saw die, and where. It fills a school exercise book.',
    'When the ground thaws I dig a bed beside the cellar steps, and plant onions.',
    'I sleep. It is April before I wake without listening first.',
  ],
  remembrance: [
    'There is no grave. The others stop at that corner whenever they pass it.',
    'Someone kept their spoon, and will not say why.',
  ],
} as const;
