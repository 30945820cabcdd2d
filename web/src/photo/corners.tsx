// Four corners to drag onto a grid, with a loupe for what the finger hides.

import type { JSX } from "preact";
import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import { say } from "../device/settings";
import type { Pixel } from "./picture";

const LOUPE = 240;
/** How much of the photo's width the loupe shows. */
const LOUPE_SHARE = 0.12;

const STEPS: Partial<Record<string, Pixel>> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

function Loupe({ photo, at: [x, y] }: { photo: HTMLCanvasElement; at: Pixel }): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  useEffect(() => {
    const [context, side] = [canvas.current?.getContext("2d"), photo.width * LOUPE_SHARE];
    context?.clearRect(0, 0, LOUPE, LOUPE);
    context?.drawImage(photo, x - side / 2, y - side / 2, side, side, 0, 0, LOUPE, LOUPE);
  }, [photo, x, y]);
  return (
    <div class="loupe" style={{ "--x": x / photo.width, "--y": y / photo.height }}>
      <canvas ref={canvas} width={LOUPE} height={LOUPE} />
    </div>
  );
}

interface CornersProps {
  photo: HTMLCanvasElement;
  corners: Pixel[];
  /** The square at each corner, such as А1. */
  names: string[];
  onChange: (corners: Pixel[]) => void;
}

export function Corners({ photo, corners, names, onChange }: CornersProps): JSX.Element {
  const { width, height } = photo;
  const picture = useMemo(() => photo.toDataURL("image/jpeg", 0.7), [photo]);
  const frame = useRef<HTMLDivElement>(null);
  const [held, setHeld] = useState<{ index: number; from: Pixel; finger: Pixel } | null>(null);
  const put = (index: number, [x, y]: Pixel): void =>
    onChange(corners.with(index, [Math.min(Math.max(x, 0), width), Math.min(Math.max(y, 0), height)]));
  // A corner moves as far as the finger does, and does not jump under it.
  const drag = ({ clientX, clientY }: PointerEvent): void => {
    if (!held) return;
    const scale = width / (frame.current?.clientWidth ?? width);
    put(held.index, [
      held.from[0] + (clientX - held.finger[0]) * scale,
      held.from[1] + (clientY - held.finger[1]) * scale,
    ]);
  };
  const nudge = (event: KeyboardEvent, index: number, [x, y]: Pixel): void => {
    const [by, step] = [STEPS[event.key], width / (event.shiftKey ? 30 : 300)];
    if (!by) return;
    event.preventDefault();
    put(index, [x + by[0] * step, y + by[1] * step]);
  };
  const heldCorner = held && corners[held.index];
  return (
    <div class="corners" ref={frame} style={{ "--shape": width / height }}>
      <img src={picture} alt={say("Снимок листка", "The photo of the sheet")} draggable={false} />
      <svg viewBox={`0 0 ${width} ${height}`} aria-hidden="true">
        <polygon points={corners.join(" ")} />
      </svg>
      {corners.map((corner, index) => (
        <button
          key={index}
          type="button"
          style={{ "--x": corner[0] / width, "--y": corner[1] / height }}
          aria-label={`${say("Угол", "Corner")} ${names[index]}`}
          onPointerDown={({ currentTarget, pointerId, clientX, clientY }) => {
            currentTarget.setPointerCapture(pointerId);
            setHeld({ index, from: corner, finger: [clientX, clientY] });
          }}
          onPointerMove={drag}
          onLostPointerCapture={() => setHeld(null)}
          onKeyDown={(event) => nudge(event, index, corner)}
        >
          <span>{names[index]}</span>
        </button>
      ))}
      {heldCorner && <Loupe photo={photo} at={heldCorner} />}
    </div>
  );
}
