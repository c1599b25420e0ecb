import type { ComponentChildren } from 'preact';
import { useEffect, useId, useState } from 'preact/hooks';

interface Props<Item> {
  label: string;
  items: Item[];
  show(item: Item): ComponentChildren;
  onPick(item: Item, how: 'key' | 'pointer'): void;
  onDismiss(): void;
}

/** A list of suggestions, and the attributes that make an input its combobox. Enter picks the marked one. */
export function useSuggestions<Item>({ label, items, show, onPick, onDismiss }: Props<Item>) {
  const id = useId();
  const [wanted, setWanted] = useState(0);
  const marked = Math.min(wanted, items.length - 1);
  const isOpen = items.length > 0;

  useEffect(() => {
    document.getElementById(`${id}-${marked}`)?.scrollIntoView({ block: 'nearest' });
  }, [id, marked]);

  function onKeyDown(event: KeyboardEvent) {
    const item = items[marked];
    if (item === undefined) return;
    if (event.key === 'ArrowDown') setWanted((marked + 1) % items.length);
    else if (event.key === 'ArrowUp') setWanted((marked + items.length - 1) % items.length);
    else if (event.key === 'Enter') onPick(item, 'key');
    else if (event.key === 'Escape') onDismiss();
    else return;
    event.preventDefault();
  }

  const combobox = {
    role: 'combobox',
    autocomplete: 'off',
    'aria-autocomplete': 'list',
    'aria-expanded': isOpen,
    'aria-controls': isOpen ? id : undefined,
    'aria-activedescendant': isOpen ? `${id}-${marked}` : undefined,
    onKeyDown,
  } as const;

  const list = isOpen && (
    <div class="suggestions" id={id} role="listbox" aria-label={label} tabIndex={-1}>
      {items.map((item, index) => (
        // biome-ignore lint/a11y/useKeyWithClickEvents: the keys are handled by the combobox, which keeps the focus
        <div
          key={index}
          id={`${id}-${index}`}
          role="option"
          tabIndex={-1}
          aria-selected={index === marked}
          onMouseDown={(event) => event.preventDefault()}
          onClick={() => onPick(item, 'pointer')}
        >
          {show(item)}
        </div>
      ))}
    </div>
  );

  return { combobox, list, resetMark: () => setWanted(0) };
}
