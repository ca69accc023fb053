// The exports' TypeScript declarations, against a program that uses and misuses them.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import ts from "typescript";
import { ROOT, SCRATCH, sumi, write } from "./sumi.js";

const TYPED = join(ROOT, "tests/web/typed");

test("the declarations know each parameter's name and type", () => {
  const bare = write("bare.lua", 'return surface { fill "red" }');
  for (const file of [join(TYPED, "sign.lua"), bare])
    for (const target of ["web", "three"]) sumi("export", file, "--to", target, "-o", SCRATCH);
  const roots = [
    write("uses.ts", readFileSync(join(TYPED, "uses.ts"))),
    join(SCRATCH, "bare.d.ts"),
  ];
  const program = ts.createProgram(roots, {
    strict: true,
    target: ts.ScriptTarget.ES2022,
    module: ts.ModuleKind.ES2022,
    moduleResolution: ts.ModuleResolutionKind.Bundler,
    paths: { three: [join(ROOT, "node_modules/@types/three/index.d.ts")] },
    types: [],
  });
  const ours = program.getSourceFiles().filter(({ fileName }) => fileName.startsWith(SCRATCH));
  const faults = ours.flatMap((file) => ts.getPreEmitDiagnostics(program, file));
  assert.equal(ours.length, 4);
  assert.deepEqual(
    faults.map(({ messageText }) => ts.flattenDiagnosticMessageText(messageText, " ")),
    [],
  );
});
