import type { ComponentChild } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { nameOfChannel, nameOfUser, slashCommandsOf, useClient } from '../client.ts';
import { compose } from '../composer/draft.ts';
import { linkTo } from '../route.ts';
import { type Block, type Inline, parseInline, parseMarkdown } from './parse-markdown.ts';
import { Timestamp } from './timestamp.tsx';

export function Markdown({ text }: { text: string }) {
  return useMemo(() => <div class="markdown">{parseMarkdown(text).map(renderBlock)}</div>, [text]);
}

/** One line of markup, as in an embed's title. */
export function InlineMarkdown({ text }: { text: string }) {
  return <>{parseInline(text).map(renderInline)}</>;
}

function renderBlock(block: Block): ComponentChild {
  switch (block.type) {
    case 'paragraph':
      return <p>{block.children.map(renderInline)}</p>;
    case 'subtext':
      return <p class="subtext">{block.children.map(renderInline)}</p>;
    case 'heading':
      return <h2 class={`level-${block.level}`}>{block.children.map(renderInline)}</h2>;
    case 'quote':
      return <blockquote>{block.blocks.map(renderBlock)}</blockquote>;
    case 'code':
      return <pre>{block.text}</pre>;
    case 'list': {
      const items = block.items.map((item, index) => <li key={index}>{item.map(renderInline)}</li>);
      return block.start === undefined ? <ul>{items}</ul> : <ol start={block.start}>{items}</ol>;
    }
  }
}

function renderInline(node: Inline): ComponentChild {
  if (typeof node === 'string') return node;
  switch (node.type) {
    case 'code':
      return <code>{node.text}</code>;
    case 'link':
      return (
        <a href={node.url} target="_blank" rel="noreferrer">
          {node.text}
        </a>
      );
    case 'user':
      return <UserMention id={node.id} />;
    case 'channel':
      return <ChannelMention id={node.id} />;
    case 'command':
      return <CommandMention path={node.path} />;
    case 'time':
      return <Timestamp at={node.at} format={node.format} />;
    case 'spoiler':
      return <Spoiler nodes={node.children} />;
    default:
      return <node.type>{node.children.map(renderInline)}</node.type>;
  }
}

function UserMention({ id }: { id: string }) {
  return <span class="mention">@{nameOfUser(useClient().screen, id)}</span>;
}

function ChannelMention({ id }: { id: string }) {
  const { rooms, me } = useClient().screen;
  const room = rooms.find(({ channel }) => channel.id === id);
  if (!room) return <span class="mention">#unknown</span>;
  return (
    <a class="mention" href={linkTo({ personId: me.id, channelId: id })}>
      #{nameOfChannel(room.channel)}
    </a>
  );
}

function CommandMention({ path }: { path: string }) {
  const { screen } = useClient();
  const command = slashCommandsOf(screen).find((it) => it.path === path);
  if (!command) return <span class="mention">/{path}</span>;
  return (
    <button type="button" class="mention" onClick={() => compose(screen, `/${path} `)}>
      /{path}
    </button>
  );
}

function Spoiler({ nodes }: { nodes: Inline[] }) {
  const [isShown, setShown] = useState(false);
  if (isShown) return <span>{nodes.map(renderInline)}</span>;
  return (
    <button type="button" class="mention" onClick={() => setShown(true)}>
      Show spoiler
    </button>
  );
}
