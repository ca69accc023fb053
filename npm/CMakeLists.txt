# The npm package's two modules. The whole one has the command too, and reads every kind of model.
add_subdirectory(small)
file(GLOB binding CONFIGURE_DEPENDS binding/*.c)
sumi_wasm_module(small SMALL ${binding})
sumi_wasm_module(whole ${binding})
target_link_options(sumi_whole PRIVATE -Wno-unused-main LINKER:--export=__main_argc_argv)

configure_file(package.json.in package.json @ONLY)
