-- Surfaces see the vocabulary as globals. The editor definitions list it, so it is read from there.
local vocabulary = { "sumi" }
for path in io.popen("git ls-files '*.lua'"):lines() do
  local file = assert(io.open(path))
  local text = file:read("a")
  file:close()
  if text:find("^%-%-%-@meta") then
    for name in text:gmatch("\nfunction ([%w_]+)") do vocabulary[#vocabulary + 1] = name end
    for name in text:gmatch("\n([%w_]+) =") do vocabulary[#vocabulary + 1] = name end
  end
end

std = "lua54"
read_globals = vocabulary
max_line_length = 120
exclude_files = { "build*/", "out/", "node_modules/", "tests/fuzz/" }
