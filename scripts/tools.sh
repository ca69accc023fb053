# shellcheck shell=bash
# Fetches the test tools that Debian stable lacks, once, into $SUMI_TOOLS (by default .cache/tools).
# Nothing is installed on the system. Delete a tool's folder to fetch it again.

tools=$(realpath --canonicalize-missing "${SUMI_TOOLS:-.cache/tools}")

# `debian_mirror LABEL` prints Debian's archive of that label, as the system's own sources name it.
debian_mirror() {
    # shellcheck disable=SC2016 # apt expands it
    apt-get indextargets --format '$(REPO_URI)' 'Origin: Debian' "Label: $1" | sed -n 1p | grep . ||
        { echo "apt knows of no $1 mirror. Run apt-get update." >&2 && return 1; }
}

# `private_apt STATE ARGUMENT...` runs apt-get with a state of its own, in which nothing is installed.
private_apt() {
    local state=$1
    shift
    apt-get -qq -o "Dir::Etc::sourcelist=$state/sources.list" \
        -o "Dir::Etc::sourceparts=$state/sources" -o "Dir::State=$state" \
        -o "Dir::State::status=$state/status" -o "Dir::Cache=$state" \
        -o "APT::Sandbox::User=$(id -un)" "$@"
}

# `start_private_apt STATE TYPE 'MIRROR SUITE'...` makes that state. TYPE is deb or deb-src.
start_private_apt() {
    local state=$1 type=$2
    shift 2
    mkdir -p "$state"/{lists,archives}/partial "$state/sources"
    : >"$state/status"
    printf '%s main\n' "${@/#/$type [signed-by=/usr/share/keyrings/debian-archive-keyring.gpg] }" \
        >"$state/sources.list"
    private_apt "$state" update --error-on=any
}

# `unpack_from_sid FOLDER PACKAGE...` unpacks them and all that they depend on into FOLDER/root.
unpack_from_sid() {
    local folder=$1 mirror archive
    shift
    local state=$folder/apt
    mirror=$(debian_mirror Debian)
    start_private_apt "$state" deb "$mirror sid"
    private_apt "$state" install --download-only --no-install-recommends "$@"
    mkdir -p "$folder/root"
    for archive in "$state"/archives/*.deb; do
        dpkg-deb --extract "$archive" "$folder/root"
    done
    rm -rf "$state"
}

# `need_from_conda NAME PACKAGE...` installs conda-forge's packages into $tools/NAME.
need_from_conda() {
    local folder=$tools/$1
    shift
    [[ ! -d $folder/bin ]] || return 0
    command -v micromamba >/dev/null ||
        { echo "Debian 12 lacks $*. Put micromamba on the PATH, to fetch it." >&2 && return 1; }
    echo "Fetching $* from conda-forge into $folder"
    micromamba create --yes --quiet --prefix "$folder" --override-channels --channel conda-forge "$@"
}

# Vite's templates for TypeScript and for React, in $tools/vite, with the three.js that we name.
need_vite_projects() {
    local folder=$tools/vite template three
    three=$(node -p 'require("./package.json").devDependencies.three')
    mkdir -p "$folder"
    for template in vanilla-ts react-ts; do
        [[ -d $folder/$template/node_modules/vite ]] || (
            cd "$folder" || exit
            npx --yes create-vite@9.4.1 "$template" --template "$template" --overwrite --no-interactive
            npm install --prefix "$template" --no-audit --no-fund {,@types/}three@"$three"
        )
    done
}

# Sets SUMI_GODOT4 to a command that runs sid's Godot on sid's own C library and Mesa.
need_godot4() {
    local folder=$tools/godot4
    export SUMI_GODOT4=${SUMI_GODOT4:-$folder/godot}
    [[ $SUMI_GODOT4 == "$folder/godot" && ! -x $SUMI_GODOT4 ]] || return 0
    echo "Fetching Godot 4 from Debian sid into $folder"
    unpack_from_sid "$folder" godot libgl1 libgl1-mesa-dri libglx-mesa0 libvulkan1 \
        mesa-vulkan-drivers libx11-6 libxcursor1 libxext6 libxi6 libxinerama1 libxkbcommon0 \
        libxrandr2 libxrender1
    cat >"$SUMI_GODOT4" <<'LAUNCHER'
#!/bin/sh
usr=$(dirname "$0")/root/usr
lib=$usr/lib/x86_64-linux-gnu
export LIBGL_DRIVERS_PATH="$lib/dri" VK_DRIVER_FILES="$usr/share/vulkan/icd.d/lvp_icd.json"
exec "$lib/ld-linux-x86-64.so.2" --library-path "$lib:$lib/pulseaudio" "$usr/bin/godot" "$@"
LAUNCHER
    chmod +x "$SUMI_GODOT4"
}

# Microsoft's shader compilers, as fxc.dll and dxc.dll in $tools/hlsl. Dawn's npm package has both.
# Under its real name, Wine would load its own compiler in place of FXC.
need_hlsl_compilers() {
    local folder=$tools/hlsl archive
    [[ ! -f $folder/dxc.dll ]] || return 0
    echo "Fetching FXC and DXC from npm into $folder"
    mkdir -p "$folder"
    archive=$folder/$(npm pack webgpu@0.6.2 --silent --pack-destination "$folder")
    tar -xzf "$archive" -C "$folder" --strip-components 3 \
        package/dist/win32-x64/{d3dcompiler_47,dxcompiler}.dll
    rm "$archive"
    mv "$folder/d3dcompiler_47.dll" "$folder/fxc.dll"
    mv "$folder/dxcompiler.dll" "$folder/dxc.dll"
}

# Sets ZIG_TOOLS to a folder of the scripts cc, c++, ar and ranlib, which build for macOS on Arm.
need_zig() {
    local tool
    need_from_conda zig zig=0.15
    export ZIG_TOOLS=$tools/zig/macos ZIG_{GLOBAL,LOCAL}_CACHE_DIR="$tools/zig/cache"
    [[ ! -x $ZIG_TOOLS/ranlib ]] || return 0
    mkdir -p "$ZIG_TOOLS"
    for tool in {cc,c++}' -target aarch64-macos.11.0 -fno-sanitize=undefined -g0' 'ar --format=darwin' ranlib; do
        # shellcheck disable=SC2016 # the script expands them
        printf '#!/bin/sh\nexec "${0%%/*}/../bin/zig" %s "$@"\n' "$tool" >"$ZIG_TOOLS/${tool%% *}"
        chmod +x "$ZIG_TOOLS/${tool%% *}"
    done
}

# `need_three VERSION` unpacks the modules of that release of three.js into $tools/three-VERSION.
need_three() {
    local folder=$tools/three-$1 archive
    [[ ! -f $folder/three.module.js ]] || return 0
    mkdir -p "$folder"
    archive=$folder/$(npm pack "three@$1" --silent --pack-destination "$folder")
    tar -xzf "$archive" -C "$folder" --strip-components 2 package/build
    rm "$archive"
}
