import { useEffect, useState } from 'preact/hooks';

/** Who is playing, and where they are looking. With no channel, it is the opening screen. */
export interface Place {
  personId?: string;
  channelId?: string;
}

const LAST_PLACE = 'tamada.place';

export const linkTo = ({ personId = '', channelId = '' }: Place): string => `#${personId}/${channelId}`;

export function go(place: Place): void {
  location.hash = linkTo(place);
}

/** The place is in the address, so that Back and reloading work; a bare address returns to the last one. */
export function usePlace(): Place {
  const [hash, setHash] = useState(() => location.hash || localStorage.getItem(LAST_PLACE) || linkTo({}));
  useEffect(() => {
    const follow = () => setHash(location.hash);
    addEventListener('hashchange', follow);
    return () => removeEventListener('hashchange', follow);
  }, []);
  useEffect(() => {
    localStorage.setItem(LAST_PLACE, hash);
    if (!location.hash) history.replaceState(null, '', hash);
  }, [hash]);
  const [personId, channelId] = hash.slice(1).split('/');
  return { personId: personId || undefined, channelId: channelId || undefined };
}
