#!/usr/bin/env bash
# `sumi new`, as a user runs it. The argument is the command.
set -euxo pipefail
sumi=$1
definitions=$(dirname "$0")/../../docs/definitions.lua
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"

status() { "$@" >&2 && echo 0 || echo $?; }

"$sumi" new "看板 1" | grep -Fx "  sumi preview '看板 1/看板 1.lua'"
"$sumi" render "看板 1/看板 1.lua" -o starter.png --size 64x64 --set title=ok
cmp "看板 1/.sumi/definitions.lua" "$definitions"
grep -F .sumi/definitions.lua "看板 1/.luarc.json"
said=$("$sumi" new "看板 1" --definitions 2>&1)
[[ -z $said ]]

# Nothing of the user's is replaced.
echo mine >"看板 1/看板 1.lua"
echo mine >"看板 1/.luarc.json"
echo old >"看板 1/.sumi/definitions.lua"
[[ $(status "$sumi" new "看板 1/") == 1 ]]
"$sumi" new "看板 1" --definitions 2>&1 | grep -F "should list"
cmp "看板 1/.sumi/definitions.lua" "$definitions"
"$sumi" new "看板 1/second.lua"
[[ -s "看板 1/second.lua" && $(cat "看板 1/看板 1.lua" "看板 1/.luarc.json") == $'mine\nmine' ]]

"$sumi" new .
[[ -s surface.lua && -s .luarc.json ]]
[[ $(status "$sumi" new "") == 2 ]]
[[ $(status "$sumi" new starter.png/inside) == 1 ]]
