-- Surfaces see the vocabulary as globals. The editor definitions list it, so it is read from there.
local vocabulary = { "sumi" }
for line in io.lines("docs/definitions.lua") do
  vocabulary[#vocabulary + 1] = line:match("^sumi%.([%w_]+) =")
end

std = "lua54"
read_globals = vocabulary
max_line_length = 120
exclude_files = {
  "build*/", "dist/", "out/", "node_modules/", "tests/fuzz/", "tests/release/", "docs/definitions.lua",
}
