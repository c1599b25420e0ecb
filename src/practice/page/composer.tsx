import { useRef, useState } from 'preact/hooks';
import { MAX_CONTENT } from '../protocol.ts';
import type { Channel } from '../records.ts';
import type { Request } from '../site/exchange.ts';
import { leavesOf, type SlashCommand } from '../slash-commands.ts';
import { useClient } from './client.ts';
import { commandsMatching, optionsFrom, parseCommandLine } from './command-line.ts';
import { beginCommand } from './command-sheet.tsx';
import { useSuggestions } from './suggestions.tsx';

export function Composer({ channel: { id: channelId } }: { channel: Channel }) {
  const client = useClient();
  const { screen, act, report } = client;
  const input = useRef<HTMLInputElement>(null);
  const [line, setLine] = useState('');
  const [isPicking, setPicking] = useState(false);
  const commands = screen.commands.flatMap((command) => leavesOf(command));

  function type(text: string) {
    setLine(text);
    setPicking(text.startsWith('/'));
    rewind();
  }

  function send(request: Request) {
    type('');
    act(request).catch((error) => {
      report(error);
      setLine((current) => current || line);
    });
  }

  function ask(command: SlashCommand, typed?: Record<string, string>) {
    type('');
    beginCommand(client, command, typed);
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

  const { combobox, list, rewind } = useSuggestions({
    label: 'Commands',
    items: isPicking ? commandsMatching(commands, line) : [],
    show: ({ path, description }) => (
      <>
        <b>/{path}</b> <small>{description}</small>
      </>
    ),
    onPick: (command, how) => (how === 'key' && line.trim() === `/${command.path}` ? enter() : ask(command)),
    onDismiss: () => setPicking(false),
  });

  function submit(event: Event) {
    event.preventDefault();
    enter();
  }

  function browse() {
    type('/');
    input.current?.focus();
  }

  return (
    <form class="composer" onSubmit={submit}>
      {list}
      <button type="button" class="button slash" aria-label="Browse commands" onClick={browse} />
      <input
        {...combobox}
        ref={input}
        aria-label="Message or command"
        placeholder="Say something, or type /"
        maxLength={MAX_CONTENT}
        value={line}
        onInput={({ currentTarget }) => type(currentTarget.value)}
        onBlur={() => setPicking(false)}
      />
      <button type="submit" class="button">
        Send
      </button>
    </form>
  );
}
