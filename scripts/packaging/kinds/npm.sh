# shellcheck shell=bash disable=SC2154 # package.sh sets $version
# dist/sumi-VERSION.tgz: the command and the library as WebAssembly, for Node.js and browsers.

# shellcheck source=scripts/packaging/wasm.sh
source scripts/packaging/wasm.sh

# From the JSDoc comments. They name the DOM's types, which a project for Node.js may not list.
add_types() {
    npx tsc "$1/lib/browser.js" --allowJs --declaration --emitDeclarationOnly --strict \
        --target es2022 --module nodenext --skipLibCheck --outDir "$1/types"
    sed -i '1i /// <reference lib="dom" />' "$1/types/browser.d.ts"
}

# The types have them by then, and a browser need not download them.
strip_comments() {
    npx esbuild "$1"/lib/{,os/,web/}*.js --outdir="$1/lib" --allow-overwrite --charset=utf8 --log-level=warning \
        --tsconfig-raw={}
}

make_package() {
    local folder=build-wasm/package
    need_node_modules
    build_wasm
    rm -rf "$folder"
    add_manual "$folder"
    add_licences "$folder" "${WASM_LIBRARIES[@]}"
    add_toolchain_licences "$folder"
    mkdir -p "$folder/lib/web"
    cp -r npm/lib/* "$folder/lib"
    cp src/export/web/*.js "$folder/lib/web"
    add_modules "$folder/lib"
    cp build-wasm/npm/package.json "$folder"
    add_types "$folder"
    strip_comments "$folder"
    npm pack "./$folder" --silent --pack-destination dist
}
