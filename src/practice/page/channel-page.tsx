import { useEffect, useRef } from 'preact/hooks';
import type { Channel } from '../fake-discord/records.ts';
import { nameOfChannel, useClient } from './client.ts';
import { Composer } from './composer/composer.tsx';
import { Dialog } from './dialogs/dialog.tsx';
import { focusNewest, MessageList } from './messages/message-list.tsx';
import { isUnread } from './read-marks.ts';
import { linkTo } from './route.ts';
import { Sidebar, UnreadMark } from './sidebar.tsx';

export function ChannelPage({ channel, onEarlier }: { channel: Channel; onEarlier(): void }) {
  const { screen, openDialog } = useClient();
  const { me, rooms } = screen;
  const title = nameOfChannel(channel);
  const lastTableId = useRef<string | undefined>(undefined);
  if (channel.guildId) lastTableId.current = channel.id;
  const tables = rooms.filter((room) => room.channel.guildId);
  const table = tables.find((room) => room.channel.id === lastTableId.current) ?? tables.at(-1);

  useEffect(() => {
    document.title = `${title} · Tamada`;
  }, [title]);

  const drawer = (
    <Dialog title="Tables and players" class="drawer">
      <Sidebar table={table?.channel} />
    </Dialog>
  );

  return (
    <div class="channel-page">
      <aside class="side-column" aria-label="Tables and players">
        <button type="button" class="skip" onClick={focusNewest}>
          Skip to the newest message
        </button>
        <p class="brand">
          <img src="/icon.svg" alt="" />
          Tamada
        </p>
        <Sidebar table={table?.channel} />
      </aside>
      <main>
        <header class="bar">
          <button type="button" class="burger" aria-label="Tables and players" onClick={() => openDialog(drawer)} />
          <div class="heading">
            <h1>{title}</h1>
            <p>
              Playing as <b>{me.name}</b>
            </p>
          </div>
          {channel.guildId ? (
            <a class="button" href={linkTo({ personId: me.id, channelId: me.dmId })}>
              My DMs {isUnread(me.id, me.dmId, me.latestDmId) && <UnreadMark />}
            </a>
          ) : (
            table && (
              <a class="button" href={linkTo({ personId: me.id, channelId: table.channel.id })}>
                Back to the table {isUnread(me.id, table.channel.id, table.latestId) && <UnreadMark />}
              </a>
            )
          )}
        </header>
        <MessageList key={`log ${me.id} ${channel.id}`} channel={channel} onEarlier={onEarlier} />
        <Composer key={`draft ${me.id} ${channel.id}`} channel={channel} />
      </main>
    </div>
  );
}
