#!/usr/bin/env bash
# sumi info, beside what other programs and the files themselves say.
# shellcheck source=tests/command/harness.sh
source "$(dirname "$0")/harness.sh"

INTER=/usr/share/fonts/truetype/inter-vf/Inter.var.ttf

# `fact EXPRESSION FILE [OPTION...]` prints, as JSON, what JavaScript makes of the facts, `it`.
fact() {
    sumi info --json "${@:2}" |
        node -p "const it = JSON.parse(fs.readFileSync(0)); JSON.stringify($1)" | tr '"' "'"
}

# A wall of 2 by 1 metres, with a pane of two triangles and a frame of one.
wall() {
    convert -size 8x4 xc:red png:- >bricks.png
    printf '%s\n' 'newmtl glass' 'Kd 0 0.4 1' 'd 0.6' 'newmtl 枠' 'map_Kd bricks.png' >wall.mtl
    printf '%s\n' 'mtllib wall.mtl' 'v 0 0 0' 'v 1 0 0' 'v 1 1 0' 'v 0 1 0' 'v 2 0 -0.5' \
        'vt 0 0' 'vt 1 0' 'vt 1 1' 'vt 0 1' 'vt 2 0' 'o wall' 'usemtl glass' 'f 1/1 2/2 3/3 4/4' \
        'usemtl 枠' 'f 2/2 5/5 3/3' >wall.obj
}

test_a_model_has_bounds_parts_materials_and_uvs() {
    wall
    equal "$(fact '[it.kind, it.triangles, it.bounds]' wall.obj)" \
        "['model',3,{'min':[0,0,-0.5],'max':[2,1,0],'centre':[1,0.5,-0.25],'size':[2,1,0.5]}]"
    equal "$(fact it.uvs wall.obj)" "{'min':[0,0],'max':[2,1],'tiles':[1001,1002]}"
    equal "$(fact 'it.parts.map(Object.values)' wall.obj)" \
        "[['glass',['material'],2,[0,0,0],[1,1,0]],['枠',['material'],1,[1,0,-0.5],[2,1,0]],$(
        )['wall',['mesh','node'],3,[0,0,-0.5],[2,1,0]]]"
    equal "$(fact 'it.materials.map((m) => [m.name, m.color, m.alpha])' wall.obj)" \
        "[['glass','#0066ff99','blend'],['枠','#ffffff','opaque']]"
    equal "$(fact 'it.textures.map(Object.values)' wall.obj)" \
        "[['枠','color',[8,4],0,false,'bricks.png']]"
    equal "$(fact '[it.triangles, it.parts, it.materials]' cube)" '[12,[],[]]'
}

test_the_text_lines_up_japanese_names() {
    wall
    contains "$(sumi info wall.obj)" "$(printf '%s\n' 'parts' \
        '  name   kinds       triangles  min         max' \
        '  glass  material    2          0, 0, 0     1, 1, 0' \
        '  枠     material    1          1, 0, -0.5  2, 1, 0')"
}

test_a_name_stays_text() {
    printf 'o a\033[2Jb\xff\nv 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3\n' >odd.obj
    contains "$(sumi info odd.obj)" 'a\u{1B}[2Jb?'
    equal "$(fact '[it.parts[0].name, it.uvs]' odd.obj)" "['a\\u001b[2Jb?',null]"
}

test_a_name_in_a_note_stays_text() {
    wall
    printf 'newmtl glass\nmap_Kd a\xc2\x9b2J\x7f.png\n' >wall.mtl
    notes "cannot read 'a  2J .png'" sumi info wall.obj
}

test_a_missing_texture_is_a_note() {
    wall
    rm bricks.png
    notes "cannot read 'bricks.png'" sumi info wall.obj
    equal "$(fact 'it.textures[0].size' wall.obj 2>/dev/null)" null
}

test_a_model_reads_only_beside_itself() {
    wall
    mkdir inner
    mv wall.obj inner
    sed 's|bricks|../bricks|' wall.mtl >inner/wall.mtl
    notes 'is outside the folders' sumi info inner/wall.obj
    equal "$(fact 'it.textures[0].size' inner/wall.obj --allow .)" '[8,4]'
}

test_a_collection_lists_the_faces_that_fontconfig_finds() {
    local file=/usr/share/fonts/opentype/noto/NotoSansCJK-Regular.ttc
    equal "$(fact 'it.faces.map((face) => face.index + face.family).join() + ","' $file)" \
        "'$(fc-query -f '%{index}%{family[0]},' $file)'"
    equal "$(fact '["palt", "vert", "tnum"].map((tag) => it.faces[0].features.includes(tag))' $file)" \
        '[true,true,false]'
}

test_a_variable_font_lists_axes_that_it_takes() {
    equal "$(fact 'it.faces[0].axes.map(Object.values)' $INTER)" \
        "[['wght','Weight',100,400,900],['slnt','Slant',-10,0,0]]"
    local axes
    axes=$(fact 'it.faces[0].instances.find(({ name }) => name === "Bold Italic").axes' $INTER)
    equal "$axes" "'wght=700,slnt=-10'"
    exits 0 sumi font $INTER --axes "${axes//\'/}" --chars a -o .
}

test_a_font_of_dots_has_no_outlines() {
    cp "$SOURCE_DIR/tests/fonts/fixtures/dots.bdf" .
    equal "$(fact 'it.faces.map((face) => [face.family, face.outlines, face.axes])' dots.bdf)" \
        "[['Dots',false,[]]]"
}

test_a_surface_has_parameters_and_textures() {
    convert -size 8x4 xc:red png:- >logo.png
    surface "loop = 2, stamp { param.image('logo', 'logo.png'), size = 1 }:rotate(time),
        circle { radius = param.number('size', 0.5, { min = 0, max = 1 }) * param.plain('rings', 3) }
        :fill(param.color('ink', 'teal'))"
    equal "$(fact 'it.parameters.map(Object.values)' s.lua --set size=0.25 --set rings=4)" \
        "[['logo','image','logo.png'],['size','number',0.25,[0,1]],['ink','color','#008080'],$(
        )['rings','plain',4]]"
    equal "$(fact '[it.mesh, it.loop, it.animated, it.files]' s.lua)" "[null,2,true,['logo.png']]"
    equal "$(fact 'it.textures.map((t) => [t.parameter, t.size, t.bytes]).concat(it.texture_bytes)' s.lua)" \
        "[['logo',[8,4],$((4 * (32 + 8 + 2 + 1)))],172]"
}

test_a_surface_counts_each_map_of_its_model_once() {
    wall
    surface "mesh = 'wall.obj', original {}"
    equal "$(fact 'it.textures.map((t) => t.bytes).sort()' s.lua)" '[172,4]'
}

test_a_long_value_is_cut_only_in_the_text() {
    surface "text { param.text('say', string.rep('ab', 30)), size = 1 }:fill 'red'"
    contains "$(sumi info s.lua)" 'aba...  64'
    equal "$(fact 'it.parameters[0].value.length' s.lua)" 60
}

test_other_files_are_refused() {
    echo words | tee notes.txt bad.ttf bad.glb >bad.lua
    refuses 2 "'notes.txt' is not a model" sumi info notes.txt
    refuses 2 '--set is for a surface' sumi info cube --set a=1
    refuses 1 "'bad.ttf' is damaged" sumi info bad.ttf
    refuses 1 "'bad.glb': it is damaged" sumi info bad.glb
    refuses 1 'bad.lua:' sumi info bad.lua
    refuses 1 'No such file' sumi info absent.fbx
}

test_help_and_completions_know_it() {
    local kind
    contains "$(sumi --help)" 'sumi info FILE'
    for kind in man bash zsh fish; do contains "$(sumi --generate $kind)" json; done
}

run_tests
