// Puts off work until its element comes into view.
import { type RefCallback, useCallback, useState } from 'react';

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
