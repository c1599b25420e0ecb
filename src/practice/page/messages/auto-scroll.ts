import type { RefObject } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';

/** How near the end still counts as being there. */
const SLACK_PX = 48;
/** How long the log keeps still after the pointer has moved over a control. */
const AIMING_MS = 1200;

/**
 * Keeps a log scrolled to its end as it grows, unless the reader has scrolled up,
 * or is moving the pointer onto a control, which must not slide away under it.
 * A private reply that is taller than the log is shown from its beginning.
 */
export function useAutoScroll(log: RefObject<HTMLElement | null>): { isAway: boolean; follow(): void } {
  const [isAway, setAway] = useState(false);
  const follow = useRef(() => {});

  useLayoutEffect(() => {
    const element = log.current;
    if (!element) return;
    let isFollowing = true;
    let aiming: number | undefined;
    let last = { top: 0, height: 0 };
    let opened: Element | undefined;

    const scrollOn = () => {
      const reply = element.querySelector('.message.private:last-of-type');
      if (!reply || reply.clientHeight <= element.clientHeight) element.scrollTop = element.scrollHeight;
      else if (reply !== opened) {
        opened = reply;
        element.scrollTop += reply.getBoundingClientRect().top - element.getBoundingClientRect().top;
      }
    };
    const catchUp = () => {
      if (isFollowing && aiming === undefined) scrollOn();
      last = { top: element.scrollTop, height: element.scrollHeight };
    };
    const stopAiming = () => {
      if (aiming === undefined) return;
      clearTimeout(aiming);
      aiming = undefined;
      catchUp();
    };
    follow.current = () => {
      isFollowing = true;
      setAway(false);
      stopAiming();
      catchUp();
    };

    element.onpointermove = ({ target, pointerType }) => {
      if (pointerType !== 'mouse' || !(target instanceof Element && target.closest('.controls'))) return stopAiming();
      clearTimeout(aiming);
      aiming = setTimeout(stopAiming, AIMING_MS);
    };
    element.onpointerleave = stopAiming;
    element.onscroll = () => {
      const { scrollTop: top, scrollHeight: height, clientHeight } = element;
      // The browser scrolls up by itself when messages above shrink or go, and then the height has changed too.
      if (height - top - clientHeight < SLACK_PX) isFollowing = true;
      else if (top < last.top && height === last.height) isFollowing = false;
      last = { top, height };
      setAway(!isFollowing);
    };

    const observer = new ResizeObserver(catchUp);
    for (const watched of [element, ...element.children]) observer.observe(watched);
    return () => {
      observer.disconnect();
      clearTimeout(aiming);
    };
  }, [log]);

  return { isAway, follow: () => follow.current() };
}
