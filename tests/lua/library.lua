-- Calls the standard functions that sumi replaces, on seeded random input, and prints the results.
local seed = 1
local function below(count)
  seed = (seed * 1103515245 + 12345) & 0x7fffffff
  return (seed >> 8) % count
end

local function made_of(parts, most)
  local text = ""
  for _ = 1, below(most + 1) do text = text .. parts[below(#parts) + 1] end
  return text
end

local function show(label, ok, ...)
  local line = label .. (ok and "" or " fails")
  for i = 1, ok and select("#", ...) or 0 do line = line .. (" %q"):format((select(i, ...))) end
  print((line:gsub("\n", "n")))
end

local LETTERS = { "a", "a", "b", "B", "1", " ", "(", ")", "]", "-", "^", "%", ".", "\0", "\227" }
local PIECES = {
  "a", "a", "b", "1", " ", ".", ".", "%a", "%d", "%s", "%W", "%u", "%p", "%x", "%%", "%.", "%", "\0", "\227",
  "[ab]", "[^a]", "[a-c]", "[%d-]", "[]]", "[^]%s]", "[a-%]", "[", "]", "*", "*", "+", "-", "?", "^", "$",
  "(", ")", "()", "(a)", "(.-)", "(%w+)", "%1", "%2", "%0", "%b()", "%baa", "%b", "%f[%w]", "%f[^a]", "%f",
}
local TEMPLATES = { "x", "%0", "%1", "%2", "%%", "%", "-" }

local function all_matches(subject, pattern, start)
  local found = ""
  for first, second in subject:gmatch(pattern, start) do found = found .. first .. "," .. tostring(second) .. ";" end
  return found
end

for _ = 1, 10000 do
  local subject, pattern, start = made_of(LETTERS, 9), made_of(PIECES, 5), below(3) == 0 and below(21) - 10 or nil
  show("input", true, subject, pattern, start)
  show("find", pcall(string.find, subject, pattern, start, below(8) == 0))
  show("match", pcall(string.match, subject, pattern, start))
  show("gmatch", pcall(all_matches, subject, pattern, start))
  local replacements = { made_of(TEMPLATES, 3), 7, { a = "A", b = false, [1] = 2.5, B = {} }, string.reverse }
  show("gsub", pcall(string.gsub, subject, pattern, replacements[below(4) + 1], start))
end

local function descending(a, b) return a > b end

for _ = 1, 2000 do
  local items = {}
  for i = 1, below(12) do items[i] = below(9) end
  local list = items
  if below(2) == 0 then
    list = setmetatable({}, { __index = items, __newindex = items, __len = function() return #items end })
  end
  show("sort", pcall(table.sort, list, below(2) == 0 and descending or nil))
  show("insert", pcall(table.insert, list, below(8), 10))
  show("remove", pcall(table.remove, list, below(8)))
  show("concat", pcall(table.concat, list, "+", below(3), below(9)))
  show("move", true, table.move(list, below(6), below(8), below(6)) == list)
  show("unpack", pcall(table.unpack, list, 0, 14))
end
