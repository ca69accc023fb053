#!/usr/bin/env bash
# Compiles the scripts in the current folder with the stand-in for Unity. Any warning is a failure.
#
#   csharp.sh                      only compiles them
#   csharp.sh GAME [ARGUMENT...]   and runs GAME.cs of this folder with them
#
# It uses Mono, as for a player. If SUMI_DOTNET is the root of a .NET SDK, it compiles as Unity's
# editor does: with Roslyn, as C# 9 against .NET Standard 2.1.
set -euo pipefail
here=$(dirname "$0")
export LC_ALL=C.UTF-8

options=(-warnaserror -warn:4 -codepage:65001 -out:game.exe "$here"/stand-in/*.cs ./*.cs)
if (($#)); then options+=("$here/$1.cs"); else options+=(-target:library); fi

if [[ -z ${SUMI_DOTNET:-} ]]; then
    mcs "${options[@]}"
    (($# == 0)) || mono game.exe "${@:2}"
    exit
fi

export DOTNET_SYSTEM_GLOBALIZATION_INVARIANT=1
standard=("$SUMI_DOTNET"/packs/NETStandard.Library.Ref/*/ref/netstandard2.1/netstandard.dll)
"$SUMI_DOTNET/dotnet" "$SUMI_DOTNET"/sdk/*/Roslyn/bincore/csc.dll -nologo -langversion:9.0 \
    -define:UNITY_EDITOR -reference:"${standard[0]}" "${options[@]}"
echo '{"runtimeOptions": {"rollForward": "Major",
    "framework": {"name": "Microsoft.NETCore.App", "version": "8.0.0"}}}' >game.runtimeconfig.json
(($# == 0)) || "$SUMI_DOTNET/dotnet" game.exe "${@:2}"
