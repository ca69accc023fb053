# shellcheck shell=bash disable=SC2154 # package.sh sets $version
# dist/sumi-VERSION-playground: a folder of static files, for any web server.

# shellcheck source=scripts/packaging/wasm.sh
source scripts/packaging/wasm.sh

make_package() {
    local folder=dist/sumi-$version-playground
    need_packages playground
    need_node_modules
    build_wasm
    rm -rf "$folder"
    add_licences "$folder" "${WASM_LIBRARIES[@]}"
    add_toolchain_licences "$folder"
    add_modules "$folder"
    cp LICENSE "$folder"
    node playground/packing/main.js "$folder"
}
