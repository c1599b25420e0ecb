import { Fragment, type VNode } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import type { Screen } from '../server/protocol.ts';
import { type Client, ClientContext, sentenceOf } from './client.ts';
import { Connection } from './connection.ts';
import { FormSheet } from './form-sheet.tsx';
import { Opening } from './opening.tsx';
import { linkTo, usePlace } from './place.ts';
import { markRead } from './read-marks.ts';
import { Room } from './room.tsx';

const PAGE_OF_MESSAGES = 100;

export function App() {
  const place = usePlace();
  const here = linkTo(place);
  const [screen, setScreen] = useState<Screen>();
  const [isOnline, setOnline] = useState<boolean>();
  const [depth, setDepth] = useState({ at: here, pages: 1 });
  const [sheet, setSheet] = useState<{ key: symbol; node: VNode }>();
  const [problem, setProblem] = useState<string>();
  const pages = depth.at === here ? depth.pages : 1;
  const report = (error: unknown) => setProblem(sentenceOf(error));
  const openSheet = (node: VNode) => setSheet({ key: Symbol(), node });

  const connection = useMemo(() => {
    const onScreen = (next: Screen) => {
      markRead(next);
      setScreen(next);
    };
    return new Connection({ onScreen, onStatus: setOnline });
  }, []);

  useEffect(() => {
    if (!isOnline) return;
    setProblem(undefined);
    const limit = pages * PAGE_OF_MESSAGES;
    connection.send(place.personId, { type: 'watch', channelId: place.channelId, limit }).catch(report);
  }, [isOnline, here, pages]);

  useEffect(() => setSheet(undefined), [here]);

  const offline = isOnline === false && (
    <p class="banner" role="status">
      The practice server has stopped. Start it again, and this page will go on.
    </p>
  );
  if (!screen) return offline;

  const client: Client = {
    screen,
    report,
    openSheet,
    closeSheet: () => setSheet((current) => (current === sheet ? undefined : current)),
    async act(request) {
      setProblem(undefined);
      const result = await connection.send(screen.me.id, request);
      if (result.answer?.kind === 'none') throw new Error('The bot did not answer in time.');
      if (result.answer?.kind === 'form') openSheet(<FormSheet form={result.answer.form} />);
      return result;
    },
  };

  return (
    <ClientContext.Provider value={client}>
      {screen.channel ? (
        <Room channel={screen.channel} onEarlier={() => setDepth({ at: here, pages: pages + 1 })} />
      ) : (
        <Opening key={screen.me.id} />
      )}
      {sheet && <Fragment key={sheet.key}>{sheet.node}</Fragment>}
      {offline ||
        (problem && (
          <p class="banner" role="alert">
            {problem}
            <button type="button" onClick={() => setProblem(undefined)}>
              Dismiss
            </button>
          </p>
        ))}
    </ClientContext.Provider>
  );
}
