import { bold, italic, join, player, type Section, t } from '../engine/index.ts';
import { withUnderstudyMark } from '../store/seats.ts';
import { chosenIn, optionsAt } from '../tables/options.ts';
import type { Table } from '../tables/table.ts';
import { offerButtons, verb } from './buttons.ts';
import { blankScreen, type Screen } from './screen.ts';
import { subjectSections } from './subjects.ts';
import { buttonLabels } from './text/buttons.ts';
import { lobbyText } from './text/lobby.ts';
import { statusText } from './text/status.ts';

export function lobbyScreen(table: Table): Screen {
  const { game, record, seats } = table;
  const { min, best } = game.seats;
  const options = optionsAt(table)
    .filter(({ value, usual }) => value !== usual)
    .map((option) => t`${option.label}: ${chosenIn(option)}`);
  const seated = roster(table, lobbyText.seated(seats.length, game.seats));
  const sections: Section[] = [
    { title: game.title, lines: [...(record.title ? [bold(record.title)] : []), game.premise, italic(game.credit)] },
    { title: lobbyText.contentNoteTitle, lines: [lobbyText.contentNote(game.contentNote)] },
    ...subjectSections(table),
    { title: lobbyText.privacyTitle, lines: [lobbyText.privacy(table.canReadChat && record.recordsChat)] },
    { ...seated, lines: [...seated.lines, join(options, ' · ')] },
  ];
  const missing = min - seats.length;
  const always = [verb('options'), verb('help', { label: buttonLabels.howToPlay }), verb('leave')];
  const primary = { style: 'primary' } as const;
  return {
    ...blankScreen(table),
    sections: sections.map(table.showSection),
    prompt: [
      table.show(
        t`${record.isInviteOnly ? lobbyText.inviteOnly : ''}${missing > 0 ? lobbyText.tooFew(missing) : lobbyText.ready}`,
      ),
    ],
    buttons: [verb('join', missing > 0 ? primary : {}), verb('start', missing > 0 ? {} : primary), verb('avoid')],
    tableButtons: [...offerButtons(table), ...(seats.length < best ? [verb('fill')] : []), ...always],
  };
}

/** An understudy is marked where seats are listed or change hands. In the story it has its name alone. */
export function roster({ seats, record, store, now }: Table, title: string): Section {
  const names = seats.map(({ seat, name, userId, occupancy }) => {
    if (occupancy === 'vacant') return statusText.away(player(seat));
    if (occupancy === 'understudy') return withUnderstudyMark(name);
    const person = userId === record.hostId ? statusText.host(player(seat)) : player(seat);
    const back = (record.stoppedAt === null && userId && store.people.get(userId)?.away?.until) || now;
    return back > now ? statusText.awayUntil(person, back - record.clockOffset) : person;
  });
  return { title, lines: [join(names)] };
}
