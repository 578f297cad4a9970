import assert from "node:assert/strict";
import { test } from "node:test";
import { Camera } from "../../web/scenes/camera.ts";

/** A square picture in a frame of 800 by 400, whose corner is at 100, 50. So it fits with a margin at each side. */
function camera() {
  const made = new Camera();
  made.shape.value = 1;
  made.frame.current = { getBoundingClientRect: () => new DOMRect(100, 50, 800, 400) } as HTMLDivElement;
  return made;
}

test("at first the whole picture is in view, and a tap in the margin is on its edge", () => {
  assert.deepEqual(camera().corners(), [[0, 0], [10_000, 10_000]]);
  assert.deepEqual(camera().at([400, 150]), [2500, 2500]);
  assert.deepEqual(camera().at([110, 250]), [0, 5000]);
});

test("a pinch keeps the same spot under the fingers", () => {
  const pinched = camera(), spot = pinched.at([520, 200]);
  pinched.carry([520, 200], [560, 260], 4);
  assert.deepEqual([pinched.view.value.zoom, pinched.at([560, 260])], [4, spot]);
});

test("it zooms no further out than the whole, nor in than ten times", () => {
  const zoomed = camera();
  zoomed.nudge(0, 0, 100);
  assert.equal(zoomed.view.value.zoom, 10);
  zoomed.nudge(300, 300, 0.001);
  assert.deepEqual(zoomed.view.value, { zoom: 1, x: 5000, y: 5000 });
});

test("it cannot be dragged off the picture", () => {
  const dragged = camera();
  dragged.nudge(0, 0, 4);
  dragged.nudge(-9000, -9000);
  assert.deepEqual(dragged.corners(), [[0, 0], [5000, 2500]]);
});

test("a ping moves the view only if it is out of sight", () => {
  const pinged = camera();
  pinged.nudge(0, 0, 4);
  pinged.bringIntoView([6000, 6000]);
  assert.deepEqual(pinged.centred(), [5000, 5000]);
  pinged.bringIntoView([6000, 8000]);
  assert.deepEqual(pinged.centred(), [6000, 8000]);
});
