import type { Channel } from '../fake-discord/records.ts';
import type { Player, Screen } from '../server/protocol.ts';
import { Avatar } from './avatar.tsx';
import { nameOfChannel, useClient } from './client.ts';
import { Dialog } from './dialogs/dialog.tsx';
import { isUnread } from './read-marks.ts';
import { linkTo, navigate } from './route.ts';

export const UnreadMark = () => <span class="unread" role="img" aria-label="unread" />;

/** Each channel with its threads under it, and the DMs last. */
function inOrder(rooms: Screen['rooms']): Screen['rooms'] {
  const threadsOf = (id: string) => rooms.filter(({ channel }) => 'parentId' in channel && channel.parentId === id);
  return rooms.flatMap((room) => ('parentId' in room.channel ? [] : [room, ...threadsOf(room.channel.id)]));
}

export function Sidebar({ table }: { table: Channel | undefined }) {
  const { screen, openDialog, closeDialog } = useClient();
  const { me, channel: current, messages } = screen;
  const called = messages.findLast(({ components, onlyFor }) => components.length > 0 && !onlyFor)?.pinged ?? [];

  function playAs(player: Player) {
    navigate({ personId: player.id, channelId: current?.guildId ? current.id : player.dmId });
    closeDialog();
  }

  return (
    <div class="sidebar">
      <nav aria-label="Channels">
        <h2>Channels</h2>
        <ul>
          {inOrder(screen.rooms).map(({ channel, latestId }) => (
            <li key={channel.id}>
              <a
                class={`item ${'parentId' in channel ? 'thread' : channel.guildId ? 'channel' : 'dm'}`}
                href={linkTo({ personId: me.id, channelId: channel.id })}
                aria-current={channel.id === current?.id ? 'page' : undefined}
                onClick={closeDialog}
              >
                <span class="name">{nameOfChannel(channel)}</span>
                {isUnread(me.id, channel.id, latestId) && <UnreadMark />}
              </a>
            </li>
          ))}
        </ul>
        <a class="item add" href={linkTo({ personId: me.id })} onClick={closeDialog}>
          New game
        </a>
      </nav>

      <section aria-label="Players">
        <h2>Play as</h2>
        <ul>
          {screen.players.map((player) => (
            <li key={player.id}>
              <button type="button" class="item" aria-pressed={player.id === me.id} onClick={() => playAs(player)}>
                <Avatar user={player} />
                <span class="visually-hidden">Play as </span>
                <span class="name">{player.name}</span>
                {called.includes(player.id) && <span class="tag">called</span>}
                {isUnread(player.id, player.dmId, player.latestDmId) && <UnreadMark />}
              </button>
            </li>
          ))}
        </ul>
        <button type="button" class="item add" onClick={() => openDialog(<NewPlayerDialog table={table} />)}>
          Add a player
        </button>
      </section>

      <div class="settings">
        <button type="button" class="plain" onClick={() => openDialog(<ProfileDialog />)}>
          Player settings
        </button>
        {current?.guildId && current.id !== screen.rooms[0]?.channel.id && (
          <button type="button" class="plain" onClick={() => openDialog(<DeleteChannelDialog channel={current} />)}>
            Delete this channel
          </button>
        )}
      </div>
    </div>
  );
}

function NameField({ value }: { value?: string }) {
  return (
    <label class="field">
      <span class="label">Name</span>
      <input name="name" defaultValue={value} required maxLength={32} autocomplete="off" />
    </label>
  );
}

function NewPlayerDialog({ table }: { table: Channel | undefined }) {
  const { act } = useClient();
  async function add(data: FormData) {
    const { createdId } = await act({ type: 'addPerson', name: String(data.get('name')) });
    navigate({ personId: createdId, channelId: table?.id });
  }
  return (
    <Dialog title="Add a player" action="Add" onSubmit={add}>
      <p>You will switch to them, so that they can join a table. Each player sees only their own secrets.</p>
      <NameField />
    </Dialog>
  );
}

function ProfileDialog() {
  const { screen, act } = useClient();
  async function save(data: FormData) {
    await act({ type: 'rename', name: String(data.get('name')) });
    await act({ type: 'setDms', isOpen: data.has('dms') });
  }
  return (
    <Dialog title="Player settings" action="Save" onSubmit={save}>
      <NameField value={screen.me.name} />
      <label class="option">
        <input type="checkbox" name="dms" defaultChecked={!screen.me.dmsClosed} />
        Accept direct messages from the bot
      </label>
    </Dialog>
  );
}

function DeleteChannelDialog({ channel }: { channel: Channel }) {
  const { act } = useClient();
  return (
    <Dialog
      title="Delete this channel?"
      action="Delete"
      onSubmit={() => act({ type: 'deleteChannel', channelId: channel.id })}
    >
      <p>
        The messages of <b>{nameOfChannel(channel)}</b> go for good, and any game there ends.
      </p>
    </Dialog>
  );
}
