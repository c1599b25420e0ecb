import { useRef, useState } from 'preact/hooks';
import type { SlashCommand } from '../../fake-discord/client/slash-commands.ts';
import { MAX_CONTENT } from '../../fake-discord/protocol.ts';
import type { Channel } from '../../fake-discord/records.ts';
import type { Request } from '../../server/protocol.ts';
import { slashCommandsOf, useClient } from '../client.ts';
import { askForOptions } from '../dialogs/command-dialog.tsx';
import { commandsMatching, optionsFrom, parseCommandLine } from './command-line.ts';
import { COMPOSER_ID, changeDraft, compose, useDraft } from './draft.ts';
import { useSuggestions } from './suggestions.tsx';

export function Composer({ channel: { id: channelId } }: { channel: Channel }) {
  const client = useClient();
  const { screen, act, report } = client;
  const input = useRef<HTMLInputElement>(null);
  const [line = '', setAside] = useDraft(screen);
  const [listing, setListing] = useState<'all' | 'matches'>();
  const commands = slashCommandsOf(screen);

  function type(text: string) {
    changeDraft(screen, ([, ...aside]) => [text, ...aside]);
    setListing(text.startsWith('/') ? 'matches' : undefined);
    resetMark();
  }

  /** Whatever was set aside comes back. */
  function dropLine() {
    changeDraft(screen, ([, ...aside]) => aside);
    setListing(undefined);
  }

  function send(request: Request) {
    dropLine();
    act(request).catch((error) => {
      report(error);
      compose(screen, line);
    });
  }

  function ask(command: SlashCommand, typed: Record<string, string>) {
    dropLine();
    askForOptions(client, command, typed);
  }

  function pick(command: SlashCommand) {
    compose(screen, `/${command.path}`);
    setListing(undefined);
    if (command.parameters.length > 0) ask(command, {});
  }

  function takeBack(text: string) {
    changeDraft(screen, (lines) => lines.filter((_, index) => index !== 1));
    compose(screen, text);
  }

  function enter() {
    if (!line.trim()) return;
    if (!line.startsWith('/')) return send({ type: 'chat', channelId, content: line });
    const parsed = parseCommandLine(commands, line);
    if (!parsed) return report(`There is no command ${line}. Type / alone to see them all.`);
    const { command, typed } = parsed;
    if (command.parameters.some(({ name, required }) => required && !typed[name])) return ask(command, typed);
    send({ type: 'command', channelId, path: command.path, options: optionsFrom(command, typed, screen.players) });
  }

  const { combobox, list, resetMark } = useSuggestions({
    label: 'Commands',
    items: listing ? commandsMatching(commands, listing === 'all' ? '/' : line) : [],
    show: ({ path, description }) => (
      <>
        <b>/{path}</b> <small>{description}</small>
      </>
    ),
    onPick: (command, how) => (how === 'key' && line.trim() === `/${command.path}` ? enter() : pick(command)),
    onDismiss: () => setListing(undefined),
  });

  function submit(event: Event) {
    event.preventDefault();
    enter();
  }

  function browse() {
    if (line) setListing('all');
    else type('/');
    input.current?.focus();
  }

  return (
    <form class="composer" onSubmit={submit}>
      {list}
      {setAside && (
        <button type="button" class="plain set-aside" onClick={() => takeBack(setAside)}>
          Back to: {setAside}
        </button>
      )}
      <button type="button" class="button slash" aria-label="Browse commands" onClick={browse} />
      <input
        {...combobox}
        ref={input}
        id={COMPOSER_ID}
        aria-label="Message or command"
        placeholder="Say something, or type /"
        maxLength={MAX_CONTENT}
        value={line}
        onInput={({ currentTarget }) => type(currentTarget.value)}
        onBlur={() => setListing(undefined)}
      />
      <button type="submit" class="button">
        Send
      </button>
    </form>
  );
}
