// Finds the pause button a spot that is inside rounded corners and clear of the host's content. It is
// fetched for a host whose padding does not promise that the usual corner is one.
import type { Layer } from './layer.ts';

/** In CSS pixels, as stage.css has them. */
const SIZE = 26;
const MARGIN = 8;
const CLEARANCE = 6;
/** A host lower than this is a bar, and has the button on its middle line. */
const BAR_HEIGHT = 88;
/** Reading the boxes of all of a large host would be a long task. Its end is nearest the corner. */
const MOST_NODES = 200;
const SOLID = 'a,button,summary,label,input,select,textarea,img,svg,video,iframe';

/** From the host's right and bottom edges. */
type Spot = [right: number, bottom: number];

function contentBoxes(host: HTMLElement, whole: DOMRect): DOMRect[] {
  const boxes: DOMRect[] = [];
  const range = host.ownerDocument.createRange();
  let budget = MOST_NODES;
  function visit(node: Node): void {
    if (node.nodeType === Node.TEXT_NODE && node.nodeValue!.trim()) {
      range.selectNodeContents(node);
      boxes.push(...range.getClientRects());
    } else if ((node as Element).matches?.(SOLID)) {
      boxes.push((node as Element).getBoundingClientRect());
    }
    for (let child = node.lastChild; child && budget-- > 0; child = child.previousSibling) {
      visit(child);
    }
  }
  visit(host);
  // A link or a picture that fills the host cannot be avoided.
  return boxes.filter((box) => box.width * box.height < (whole.width * whole.height) / 2);
}

export function placeButton(host: HTMLElement, { label }: Layer, button: HTMLElement): void {
  const whole = label.getBoundingClientRect();
  const { clientWidth: width, clientHeight: height } = label;
  const scale = whole.width / width;
  const rounding = getComputedStyle(host).borderBottomRightRadius;
  const given = parseFloat(rounding) * (rounding.includes('%') ? width / 100 : 1);
  const radius = Math.min(given, width / 2, height / 2);
  // Along the diagonal, this keeps the same margin from a round corner as from a straight edge.
  const inset = MARGIN + Math.max(radius - MARGIN - SIZE / 2, 0) * (1 - Math.SQRT1_2);
  const low = height < BAR_HEIGHT ? (height - SIZE) / 2 : inset;
  const [left, high] = [width - SIZE - inset, height - SIZE - low];

  const boxes = contentBoxes(host, whole);
  function isFree([right, bottom]: Spot): boolean {
    const x = whole.right - (right + SIZE / 2) * scale;
    const y = whole.bottom - (bottom + SIZE / 2) * scale;
    const reach = (SIZE / 2 + CLEARANCE) * scale;
    return boxes.every((box) => {
      const across = Math.max(box.left - x, 0, x - box.right);
      return Math.hypot(across, Math.max(box.top - y, 0, y - box.bottom)) >= reach;
    });
  }

  const spots: Spot[] = [inset, left].flatMap((right): Spot[] => [
    [right, low],
    [right, high],
  ]);
  for (let right = inset; right < left; right += MARGIN) spots.push([right + MARGIN, low]);
  // A crowded bar has it hang beneath, where it takes no tap from the content.
  if (getComputedStyle(host).overflow === 'visible') spots.push([inset, -SIZE - CLEARANCE]);
  const [right, bottom] = spots.find(isFree) ?? spots[0]!;
  button.style.setProperty('--spot', `auto ${right}px ${bottom}px auto`);
}
