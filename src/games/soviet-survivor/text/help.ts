import { command, type Topic, t } from '../../../engine/index.ts';

export const help: Readonly<Record<string, Topic>> = {
  overview: {
    title: 'How it is played',
    gist: 'The goal is to have either of your two characters alive after the last event. You have one re-roll, to replace a bad roll.',
    more: 'The teacher reads out an event, with the totals that each class survives on. You roll two dice for each character, and write a line on what happened. Your rolls are private until the event closes, and the channel names characters, never students.',
  },
  fate: {
    title: 'Rolling for fate',
    gist: 'One press rolls two dice for each of your characters, in private. A total inside their range survives.',
    more: t`You see your results privately, and may then spend a re-roll on either. The new total stands. Write a line on what happened: it goes to the teacher, and to the channel only if you share it. ${command('survivor unshare')} takes shared lines back. When the teacher closes the event, the absent are rolled for, and a re-roll that you have not turned down is spent against death.`,
  },
  pips: {
    title: 'Pips and re-rolls',
    gist: 'Each pip gained adds a total to your next fate roll’s range, and each pip lost removes one.',
    more: 'A gain adds the likeliest missing total, and a loss removes the least likely: 4–9 with +1 is 4–10, and with −2 is 6–9. Then pips clear. A re-roll replaces any roll of your own, and is offered once before a bad result applies.',
  },
  powers: {
    title: 'Powers',
    gist: 'Most powers are two dice against two. To pass, press nothing.',
    more: 'A power pits your character against another. Prisoners and exiles take no part. Officers and the NKVD may steal pips, switch fates with someone of lower status, or denounce. The NKVD may also steal re-rolls, and backstab once a game. Soldiers and Cossacks may overthrow an officer of either kind. Each character uses one power an event. They are resolved in random order, and lapse if either party is dead or imprisoned by then. Nobody is in two switches of fates.',
  },
  battle: {
    title: 'Battles',
    gist: 'A battle needs a Cossack who offers to lead. The leaders roll, and the larger side adds its lead in numbers.',
    more: 'Characters enlist in secret: Cossacks and soldiers on their own sides, officers and the NKVD on either. One student’s fight on one side. Leaders are drawn from the volunteers. The winner gains a re-roll, and may take one from each losing follower for the winning followers. The loser pays a re-roll or, with none, rolls: 7 is death, and 6 or 8 the gulag. Unopposed, the Cossack leader gains a re-roll.',
  },
  reckoning: {
    title: 'Resolving powers',
    gist: 'The result is told once the choice is made. Only the student concerned sees what it is.',
    more: 'Whoever is losing a roll-off, and has a re-roll, is offered it once. Choices arrive by DM, and are also under My seat. The teacher can skip one student, or move on, which declines every re-roll, takes no spoils, fines a thief in pips and plays Stalin’s favour against an execution.',
  },
  aftermath: {
    title: 'Between events',
    gist: t`“Write a line” is optional: a sentence in your character’s voice, on what happened. ${command('survivor sheet')} keeps every roll and line.`,
    more: 'Some events are followed by a chance to flee abroad, or by a D20 for one free character: 1–2 the gulag, 3 demotion, 4–5 lose two pips, 6 lose a re-roll, 7–12 only a story, 13–16 gain two pips, 17–18 a re-roll, 19 promotion, 20 Stalin’s favour. A student with nobody left takes a relative, who does not count toward the goal.',
  },
  gulag: {
    title: 'The gulag',
    gist: 'A term is two fate rolls, which must fall inside the prisoners’ range as well as the class’s.',
    more: 'A prisoner counts as alive, has no powers and is no target. Officers and the NKVD come out as workers. After each event a prisoner may try a D20: 17–20 is free, and 1–4 adds an event. Stalin’s favour cancels a new term, or turns an execution into one.',
  },
  exile: {
    title: 'Exile',
    gist: 'Where an event allows it, a character may flee on two dice: 7 succeeds, and 3 or 11 kills.',
    more: 'An exile dies only on 3 or 11 in the West; also on 2 in South America or Africa; and also on 12 in Asia. Exiles have no pips, powers or battles. Each book on Stalin makes one more total fatal for good (6, then 7, 5, 8, 4, 9), and earns a re-roll if the next roll is survived.',
  },
  teaching: {
    title: 'For the teacher',
    gist: t`One button moves the class on, and nobody can hold it up. ${command('teacher desk')} has the rest.`,
    more: t`Your desk shows who is outstanding and what is coming. From it you can change the deal before you begin, roll for the absent, let latecomers in, appoint co-teachers, correct anything, and download the workbook. ${command('teacher sheet template')} gives you the events to edit. Between lessons, use ${command('game pause')}.`,
  },
};
