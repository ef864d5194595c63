// Tells when an element is in view.
import { type RefCallback, type RefObject, useCallback, useEffect, useState } from 'react';

/** Returns how many times the element has come into view, and the ref to give it. */
export function useSightings(): [count: number, ref: RefCallback<Element>] {
  const [count, setCount] = useState(0);
  const ref = useCallback((element: Element) => {
    const observer = new IntersectionObserver((entries) => {
      if (entries.some((entry) => entry.isIntersecting)) setCount((count) => count + 1);
    });
    observer.observe(element);
    return () => observer.disconnect();
  }, []);
  return [count, ref];
}

const MOST = 0.85;

export function useMostlySeen(element: RefObject<Element | null>): boolean {
  const [isSeen, setSeen] = useState(true);
  useEffect(() => {
    const observer = new IntersectionObserver(
      (entries) => setSeen(entries.at(-1)!.intersectionRatio >= MOST),
      { threshold: MOST },
    );
    observer.observe(element.current!);
    return () => observer.disconnect();
  }, []);
  return isSeen;
}
