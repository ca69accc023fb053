// Baked models in Blender, against the direct render. `scripts/test-platforms bake` runs this.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { SCENES } from "./bake_models.js";
import { bakeScene, checkChannel, SIZE } from "./bake_viewers.js";
import { premultiplied, ROOT, write } from "./sumi.js";

const shots = {};
for (const [name, scene] of Object.entries(SCENES))
  shots[name] = { ...scene, ...SIZE, ...(await bakeScene(scene)) };

const program = join(ROOT, "tests/web/bake_blender.py");
const list = write("shots.json", JSON.stringify(Object.values(shots)));
const flags = ["--background", "--factory-startup", "--python-exit-code", "1"];
execFileSync("blender", [...flags, "--python", program, "--", list], {
  stdio: "pipe",
  maxBuffer: 1 << 28,
});

for (const [name, shot] of Object.entries(shots))
  test(`Blender shows ${name}`, (context) => {
    for (const channel of shot.channels) {
      const bytes = execFileSync("convert", [
        `${shot.path}.${channel}.png`,
        "-depth",
        "8",
        "rgba:-",
      ]);
      context.diagnostic(
        checkChannel({ ...SIZE, bytes: premultiplied(bytes) }, shot, channel, `Blender ${name}`),
      );
    }
  });

test("Blender has the puppet's bones, shape key, animation and camera", () => {
  assert.deepEqual(JSON.parse(readFileSync(`${shots.puppet.path}.json`, "utf8")), {
    bones: ["elbow", "shoulder"],
    shapes: ["Basis", "smile"],
    animated: [
      "location",
      'key_blocks["smile"].value',
      'pose.bones["elbow"].rotation_quaternion',
    ].sort(),
    cameras: 1,
  });
});
