export const LINES = {
  gather: [
    'You were all turned back from the same ferry, and none of you had anywhere else to go that night.',
    'The siren went while you stood in the same bread queue, and you all ran for the same cellar.',
    'The housing office has put you all in one room, behind a pharmacy with nothing left to sell.',
  ],
  help: [
    'I will keep watch. If I cough, stay still.',
    'I have been that way before. Listen, and I will tell you how it goes.',
    'You are not doing it alone. I will be just behind you.',
    'Give me your bundle. You will need both hands.',
    'Wait until I say. Not yet. Now.',
    'Take my coat. I want it back.',
  ],
  miracle: [
    'I stumbled. If I had been standing upright, that would have been the end of me.',
    'Someone pulled me into a doorway. When I turned to thank them, there was nobody there.',
    'A shell came down in the next street, and when the dust cleared I was on the other side of it all.',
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
