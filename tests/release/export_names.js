// The names in exports that a user's project refers to. Those of sumi's own tables are left out.
import fs from "node:fs";
import path from "node:path";
import { items, matches, parameterTypes, read, run } from "./reading.js";

const TARGETS = ["unity", "godot", "godot3", "web", "three", "glsl", "hlsl", "shadertoy", "twigl"];
const REFUSES_IMAGES = new Set(["twigl"]);

/** Our tables, and the uniforms that only our scripts set. docs/godot.md offers users three. */
const OURS = /^(_Sumi_|u_)?sumi_|^_SumiClock$|^host_(?!uv_scale$|aspect$|gray$)/;
/** What the JavaScript's classes have for each other, and the manual does not offer. */
const INNER_MEMBERS = new Set(["constructor", "load", "mesh", "timeIn"]);

/** A number's default tells apart the parameters whose names come out alike. */
function withDefault(name, rest) {
  const number = rest.match(/= (-?[\d.]+)\b/)?.[1];
  return number ? `${name} = ${Number(number)}` : name;
}

function* shader(text, { target }) {
  const declaration = /^(?:uniform|const) (?:\w+p )?(\w+) (\w+)\b(.*)/gm;
  const plain = ["glsl", "hlsl", "shadertoy", "twigl"].includes(target);
  for (const [type, name, rest] of matches(text, declaration)) {
    if (OURS.test(name) || (name.startsWith("host_") && !target.startsWith("godot"))) continue;
    yield `uniform ${type} ${withDefault(name, rest)}`;
  }
  for (const [type, name] of matches(text, /^(Texture2D|SamplerState)\S* (\w+)/gm))
    if (!OURS.test(name)) yield `uniform ${type} ${name}`;
  for (const [kind] of matches(text, /^shader_type (\w+)/gm)) yield `shader_type ${kind}`;
  if (!plain) return;
  const entry = target.endsWith("lsl") ? "sumi_surface" : "main|mainImage";
  const definition = new RegExp(`^(\\w+) (${entry})\\(([^)]*)\\)`, "gm");
  for (const [result, name, list] of matches(text, definition))
    yield `entry ${result} ${name}(${items(list).join(", ")})`;
}

function* shaderLab(text) {
  for (const [name] of matches(text, /^\s*(?:Shader|Name) "(.*)"/gm)) yield `name ${name}`;
  if (/^Shader "Hidden/m.test(text)) return;
  const property = /^\s*(?:\[.*\] ?)?(\w+) \((".*"), (\w+).*?\) (=.*)/gm;
  for (const [name, label, type, rest] of matches(text, property))
    if (!OURS.test(name)) yield `property ${type} ${label} ${withDefault(name, rest)}`;
}

/** Each argument is a fact of its own, so that optional ones can be added at the end. */
function* method(label, list) {
  const parameters = items(list);
  const needed = parameters.filter((parameter) => !parameter.includes("="));
  const call = `${label}(${needed.join(", ")})`;
  yield call;
  for (let place = needed.length; place < parameters.length; place++)
    yield `${call} argument ${place + 1}: ${parameters[place]}`;
}

/** The public classes' public members, and the fields that Unity saves in scenes. */
function* csharp(text) {
  for (const [name] of matches(text, /^namespace (\S+)/gm)) yield `namespace ${name}`;
  const publicClass = /^ {4}public [\w ]*class ([^\s:]+)([^]*?)^ {4}\}/gm;
  for (const [owner, body] of matches(text, publicClass)) {
    yield `class ${owner}`;
    for (const [member, list] of matches(body, /^ {8}public ([^({=;\n]+)(?:\(([^)]*)\))?/gm)) {
      const label = `member ${owner} ${member.trim()}`;
      yield* list === undefined ? [label] : method(label, list);
    }
    for (const [field, rest] of matches(body, /\[SerializeField[^\n]*\] (\S+ [^\s;,]+)(.*)/g))
      yield `saved ${owner} ${withDefault(field, rest.replace(/f;/, ";"))}`;
  }
}

function* gdscript(text, { file }) {
  if (file.endsWith(".layout.gd")) return; // only our other scripts call it
  for (const [name, type] of matches(text, /^(?:@?export.*? )?var ([^_\s]\w*): (\w+)/gm))
    yield `var ${name}: ${type}`;
  for (const [name, list, result] of matches(text, /^func ([^_\s]\w*)\((.*)\) -> (\w+)/gm))
    yield* method(`func ${result} ${name}`, list);
}

function* godotMaterial(text) {
  for (const [name, rest] of matches(text, /^shader_param(?:eter)?\/(\w+)(.*)/gm))
    if (!OURS.test(name)) yield `parameter ${withDefault(name, rest)}`;
}

function* unityMaterial(text) {
  for (const [name, guid] of matches(text, /- (\w+):\s+m_Texture: .*guid: (\w+)/g))
    if (!OURS.test(name)) yield `texture ${name} ${guid}`;
}

function* unityMeta(text) {
  for (const [guid] of matches(text, /^guid: (\w+)/gm)) yield `guid ${guid}`;
}

function* javascript(text, context) {
  yield* shader(text, context);
  for (const [name] of matches(text, /^export (?:async )?function (\w+)/gm)) yield `export ${name}`;
  for (const [name, kind] of matches(text, /"name": (".*?"), "kind": "(\w+)", "value"/g))
    yield `parameter ${kind} ${name}`;
  for (const [block] of matches(text, /@typedef \{object\} \w+Options(.*(?:\n.*@property.*)+)/g))
    yield* matches(block, /\} \[(\w+)\]/g).map(([name]) => `option ${name}`);

  const classes = matches(text, /^class (Player|Clock) \{([^]*?)^\}/gm);
  const given = matches(text, /^const membersOf = .*\(\{([^]*?)^\}\);/gm);
  const additions = given.map(([body]) => ["material", body]);
  for (const [owner, body] of [...classes, ...additions]) {
    const member = owner === "material" ? /^ {2}(\w+)[,:]/gm : /^ {2}(?:async |get )?(\w+)[ (;]/gm;
    for (const [name] of matches(body, member))
      if (!INNER_MEMBERS.has(name)) yield `member ${owner} ${name}`;
  }
}

function* page(text) {
  for (const [name] of matches(text, /\b(window\.\w+) = /g)) yield `global ${name}`;
}

const READERS = {
  ".glsl": shader,
  ".hlsl": shader,
  ".gdshader": shader,
  ".shader": (text, context) => (context.target === "unity" ? shaderLab : shader)(text, context),
  ".cs": csharp,
  ".mat": unityMaterial,
  ".meta": unityMeta,
  ".gd": gdscript,
  ".tres": godotMaterial,
  ".js": javascript,
  ".html": page,
};

/** An export's files, but for our tables': those end with a name that a shader has after sumi_. */
function usersFiles(folder) {
  const files = fs.readdirSync(folder);
  const shaders = files.filter((file) => /(lsl|shader)$/.test(file));
  const source = shaders.map((file) => read(path.join(folder, file))).join("\n");
  const tables = matches(source, /(?:sampler|Texture)2D\S* (?:_Sumi_)?sumi_(\w+)/g).flat();
  const table = new RegExp(`[._](${tables.join("|")})\\.(bin|asset|tres|png)`);
  return files.filter((file) => !table.test(file));
}

function* exportOf(sumi, surface, target) {
  const label = `${path.basename(surface)} ${target}`;
  run(sumi, "export", surface, "--to", target, "-o", label);
  for (const file of usersFiles(label)) {
    yield `${label}: ${file}`;
    const reader = READERS[path.extname(file)];
    if (!reader) continue;
    // A member may move between a script and the one that it extends.
    const place = file.replace(/\.base\.gd$/, ".gd");
    for (const fact of reader(read(path.join(label, file)), { target, file }))
      yield `${label}: ${place}: ${fact}`;
  }
}

export function* exportNames({ sumi, release }) {
  const folder = path.join(release, "exports");
  for (const name of fs.readdirSync(folder).filter((file) => file.endsWith(".lua"))) {
    const surface = path.join(folder, name);
    const hasImages = read(surface).includes("param.image");
    for (const target of TARGETS)
      if (!(hasImages && REFUSES_IMAGES.has(target))) yield* exportOf(sumi, surface, target);
  }
}

/** The functions of `sumi export --library`. */
export function* libraryNames({ sumi }) {
  for (const language of ["glsl", "hlsl"]) {
    run(sumi, "export", "--library", language, "-o", "library");
    const text = read(`library/sumi.${language}`);
    for (const [result, name, list] of matches(text, /^(\w+) (sumi_\w+)\(([^)]*)\)/gm))
      yield `sumi.${language}: ${result} ${name}(${parameterTypes(list)})`;
  }
}
