// Puts off work until its element comes into view.
import { type RefCallback, useCallback, useState } from 'react';

/** Returns whether the element has been in view, and the ref to give it. */
export function useSeen(): [seen: boolean, ref: RefCallback<Element>] {
  const [seen, setSeen] = useState(false);
  const ref = useCallback((element: Element) => {
    const observer = new IntersectionObserver((entries) => {
      if (entries.some((entry) => entry.isIntersecting)) setSeen(true);
    });
    observer.observe(element);
    return () => observer.disconnect();
  }, []);
  return [seen, ref];
}
