import { useEffect, useRef } from 'preact/hooks';
import type { Channel } from '../fake-discord/records.ts';
import { nameOfChannel, useClient } from './client.ts';
import { Composer } from './composer.tsx';
import { Conversation, focusNewest } from './conversation.tsx';
import { linkTo } from './place.ts';
import { isUnread } from './read-marks.ts';
import { Sheet } from './sheet.tsx';
import { Sidebar, UnreadMark } from './sidebar.tsx';

export function Room({ channel, onEarlier }: { channel: Channel; onEarlier(): void }) {
  const { screen, openSheet } = useClient();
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
    <Sheet title="Tables and players" class="drawer">
      <Sidebar table={table?.channel} />
    </Sheet>
  );

  return (
    <div class="room">
      <aside class="rail" aria-label="Tables and players">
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
          <button type="button" class="burger" aria-label="Tables and players" onClick={() => openSheet(drawer)} />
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
        <Conversation key={`log ${me.id} ${channel.id}`} channel={channel} onEarlier={onEarlier} />
        <Composer key={`draft ${me.id} ${channel.id}`} channel={channel} />
      </main>
    </div>
  );
}
