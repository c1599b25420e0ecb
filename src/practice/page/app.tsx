import { Fragment, type VNode } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import type { Screen } from '../server/protocol.ts';
import { ChannelPage } from './channel-page.tsx';
import { type Client, ClientContext, messageOf } from './client.ts';
import { Connection } from './connection.ts';
import { FormDialog } from './dialogs/form-dialog.tsx';
import { HomePage } from './home-page.tsx';
import { markRead } from './read-marks.ts';
import { linkTo, useRoute } from './route.ts';

const PAGE_OF_MESSAGES = 100;

export function App() {
  const route = useRoute();
  const here = linkTo(route);
  const [screen, setScreen] = useState<Screen>();
  const [isOnline, setOnline] = useState<boolean>();
  const [depth, setDepth] = useState({ at: here, pages: 1 });
  const [dialog, setDialog] = useState<{ key: symbol; node: VNode }>();
  const [problem, setProblem] = useState<string>();
  const pages = depth.at === here ? depth.pages : 1;
  const report = (error: unknown) => setProblem(messageOf(error));
  const openDialog = (node: VNode) => setDialog({ key: Symbol(), node });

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
    connection.send(route.personId, { type: 'watch', channelId: route.channelId, limit }).catch(report);
  }, [isOnline, here, pages]);

  useEffect(() => setDialog(undefined), [here]);

  const offline = isOnline === false && (
    <p class="banner" role="status">
      The practice server has stopped. Start it again, and this page will go on.
    </p>
  );
  if (!screen) return offline;

  const client: Client = {
    screen,
    report,
    openDialog,
    closeDialog: () => setDialog((current) => (current === dialog ? undefined : current)),
    async act(request) {
      setProblem(undefined);
      const result = await connection.send(screen.me.id, request);
      if (result.answer?.kind === 'none') throw new Error('The bot did not answer in time.');
      if (result.answer?.kind === 'form') openDialog(<FormDialog form={result.answer.form} />);
      return result;
    },
  };

  return (
    <ClientContext.Provider value={client}>
      {screen.channel ? (
        <ChannelPage channel={screen.channel} onEarlier={() => setDepth({ at: here, pages: pages + 1 })} />
      ) : (
        <HomePage key={screen.me.id} />
      )}
      {dialog && <Fragment key={dialog.key}>{dialog.node}</Fragment>}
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
