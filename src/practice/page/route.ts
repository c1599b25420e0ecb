import { useEffect, useState } from 'preact/hooks';

/** Who is playing, and where they are looking. With no channel, it is the home page. */
export interface Route {
  personId?: string;
  channelId?: string;
}

const LAST_ROUTE = 'tamada.place';

export const linkTo = ({ personId = '', channelId = '' }: Route): string => `#${personId}/${channelId}`;

export function navigate(route: Route): void {
  location.hash = linkTo(route);
}

/** The route is in the address, so that Back and reloading work; a bare address returns to the last one. */
export function useRoute(): Route {
  const [hash, setHash] = useState(() => location.hash || localStorage.getItem(LAST_ROUTE) || linkTo({}));
  useEffect(() => {
    const follow = () => setHash(location.hash);
    addEventListener('hashchange', follow);
    return () => removeEventListener('hashchange', follow);
  }, []);
  useEffect(() => {
    localStorage.setItem(LAST_ROUTE, hash);
    if (!location.hash) history.replaceState(null, '', hash);
  }, [hash]);
  const [personId, channelId] = hash.slice(1).split('/');
  return { personId: personId || undefined, channelId: channelId || undefined };
}
