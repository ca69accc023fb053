#!/usr/bin/env bash
# sumi render --data and --shard.
# shellcheck source=tests/command/harness.sh
source "$(dirname "$0")/harness.sh"

# A surface that shows its three parameters.
card() {
    cat >s.lua <<'LUA'
local level = param.number("level", 0.25)
return surface {
  fill(param.color("team_color", "navy")),
  rect { size = { level, 0.2 } }:move(0, -0.8):fill "white",
  text { param.text("name", "?"), size = 0.3,
         font = font.system { "Noto Sans CJK JP" } }:fill "white",
}
LUA
}

batch() {
    sumi render s.lua --size 64x32 --data "$@"
}

# `same_as FILE ASSIGNMENT...` compares a row's picture with one drawn on its own.
same_as() {
    local assignments=("${@:2}")
    sumi render s.lua --size 64x32 -o alone.png "${assignments[@]/#/--set=}"
    cmp "$1" alone.png
}

test_cells_set_parameters_and_empty_ones_do_not_linger() {
    card
    printf 'id,name,level,team_color\n1,髙𠮷,0.9,red\n2,,,\n3,"a, ""b""\nc",1\n4,5" disk\n' >a.csv
    batch a.csv -o 'out/{id}.png' --set team_color=green
    same_as out/1.png name=髙𠮷 level=0.9 team_color=red
    same_as out/2.png name= team_color=green
    same_as out/3.png $'name=a, "b"\nc' level=1 team_color=green
    same_as out/4.png 'name=5" disk' team_color=green
}

test_a_sheet_as_people_save_it() {
    card
    printf 'id,name,level,team_color\n1,髙橋,0.5,red\n2,"a,b\nc",1.5,#080\n' >clean.csv
    batch clean.csv -o 'clean/{id}.png'

    { printf '\xef\xbb\xbf' && sed 's/$/\r/' clean.csv; } >windows.csv
    tr '\n' '\r' <clean.csv >mac.csv
    printf 'id;name;level;team_color\n1;髙橋;0,5;red\n2;"a,b\nc";1,5;#080' >semicolons.csv
    printf 'id\tname\tlevel\tteam_color\n1\t髙橋\t0.5\tred\n2\t"a,b\nc"\t1.5\t#080\n' >tabs.csv
    { echo ' ID ," Name　",LEVEL,Team Color,,' && printf '\n,,,\n' && tail -n +2 clean.csv && echo; } >loose.csv
    { printf 'sep=,\nSpring term,,,\n\n' && cat clean.csv; } >titled.csv
    sed '1s/$/,,/; 2s/$/,,ask again/' clean.csv >remark.csv
    local name
    for name in windows mac semicolons tabs loose titled remark; do
        exits 0 batch "$name.csv" -o "$name/{id}.png"
        equal "$said" ''
        diff -r clean "$name"
    done

    for name in CP932:shift-jis UTF-16:utf-16; do
        iconv -f UTF-8 -t "${name%:*}" clean.csv >other.csv
        refuses 1 '--encoding shift-jis' batch other.csv -o 'other/{id}.png'
        batch other.csv -o "${name#*:}/{id}.png" --encoding "${name#*:}"
        diff -r clean "${name#*:}"
    done
}

test_numbers_as_spreadsheets_write_them() {
    surface 'fill(rgba(mod(param.number("n", 0) * 4, 256) / 255, 0, 0))'
    quarters() {
        printf '%s\n' 'n;' "$@" >a.csv
        sumi render s.lua --data a.csv -o - --size 1x1 | od -An -v -tu1 -w4 | awk '{ print $1 }' | xargs
    }
    equal "$(quarters 1.250 1e1 １２ −1)" '5 40 48 252'
    equal "$(quarters 1,024.75 1,025)" '3 4'
    equal "$(quarters 1.024,75 1.025 1,250 0,5 '1 026')" '3 4 5 2 8'
    printf 'n;\n0,5\n0.5\n1.250\n' >a.csv
    exits 1 sumi render s.lua --data a.csv -o - --size 1x1
    contains "$said" "row 4: 'n' is '1.250', which could be"
}

test_cells_name_images_beside_the_sheet() {
    mkdir -p project sheets/logos
    convert -size 1x1 xc:black project/black.png
    convert -size 1x1 xc:red sheets/logos/red.png
    convert -size 1x1 xc:blue -write sheets/blue.png -write private.png null:
    printf 'logo,id\nlogos\\red.png,1\nblue.png,2\nlogos\\red.png,3\n,4\n../private.png,5\n' >sheets/a.csv
    cd project
    surface 'image { param.image("logo", "black.png") }'
    exits 1 sumi render s.lua --data ../sheets/a.csv -o '{id}.png' --size 1x1
    contains "$said" "row 6: '../sheets/../private.png' is outside"
    equal "$(convert {1,2,3,4}.png -depth 8 rgb:- | bytes)" '255 0 0 0 0 255 255 0 0 0 0 0'
}

test_bad_rows_are_reported_and_the_others_written() {
    card
    printf '%s\n' id,name,level 1,a,1 '' 2,b,high 3,$'\xf4\x8f\xbf\xbd',1 4,d,1,5 ,e,1 1,f,1 \
        '5,g,"1,234"' 6,h,1 >a.csv
    exits 1 batch a.csv -o 'out/{id}.png'
    contains "$said" "a.csv: row 4: 'level' needs a number"
    grep -q 'row 5: .*U+10FFFD' <<<"$said"
    contains "$said" 'row 6: it has 4 cells'
    contains "$said" 'row 7: the cell that names its file is empty'
    contains "$said" "row 8: 'out/1.png' is the name of row 2 too"
    contains "$said" "row 9: 'level' is '1,234', which could be"
    contains "$said" 'wrote 2 of 8 rows'
    equal "$(listing out)" '1.png 6.png'
    same_as out/1.png name=a level=1
    same_as out/6.png name=h level=1
}

test_a_cell_stays_inside_the_folder() {
    surface 'fill "red"'
    printf '%s\n' name ../up /root .. . 'AC\DC' 'f%04d' '{name}' >a.csv
    batch a.csv -o 'out/{name}/{name}.png'
    on_windows && mv out/__ out/_. # no folder's name ends in a dot there
    equal "$(find . -name '*.png' -printf '%P\n' | LC_ALL=C sort | paste -s -d ' ')" \
        'out/AC_DC/AC_DC.png out/_./_..png out/_._up/_._up.png out/_/_.png out/_root/_root.png out/f%04d/f%04d.png out/{name}/{name}.png'
}

test_a_sheet_that_cannot_be_used() {
    card
    try() {
        printf '%b' "$3" >a.csv
        refuses "$1" "$2" batch a.csv -o "${4:-"out/{id}.png"}" "${@:5}"
    }
    refuses 1 "'none.csv': No such file" batch none.csv -o '{id}.png'
    try 1 'it is empty' '\n'
    try 1 'no rows' 'id,name\n'
    try 1 "no column for {id}; the header has 'no', 'name'" 'no,name\n1,a'
    try 1 'no column is named after a parameter' 'id,nom\n1,a'
    try 1 "two columns are named 'name'" 'id,name,name\n1,a,b'
    try 1 'row 2: a cell that starts with a quote' 'id,name\n1,"a\n2,b\n'
    try 1 "'klingon' is unknown" 'id,name\n1,a' '{id}.png' --encoding klingon
    try 2 'every row would write' 'name\na\nb' out.png
    equal "$(listing .)" 'a.csv s.lua'
    try 0 "the column 'levle' is not used; did you mean 'level'?" 'id,name,levle\n1,a,1'
}

test_each_row_may_be_a_film() {
    surface 'loop = 0.1, fill(param.color("c", "black"))'
    printf 'c\nred\nblue\n' >a.csv
    batch a.csv -o 'out/{c}-%d.png' --fps 20
    batch a.csv -o 'out/{index}.gif'
    equal "$(listing out)" '1.gif 2.gif blue-0.png blue-1.png red-0.png red-1.png'
    equal "$(convert 'out/2.gif[0]' png:- | pixel /dev/stdin)" '0 0 255 255'
    equal "$(sumi render s.lua --data a.csv -o - --size 1x1 --fps 10 | bytes)" '255 0 0 255 0 0 255 255'
}

test_shards_under_gnu_parallel_make_up_one_run() {
    card
    { echo name && printf '%s\n' {東,西,南,北}{山,川,海,森,空} 東山; } >a.csv
    exits 1 batch a.csv -o 'whole/{name}.png'
    # The last row repeats the first one's name, and its shard must know that.
    exits 1 parallel sumi render s.lua --size 64x32 --data a.csv -o 'parts/{name}.png' \
        --shard '{}/4' ::: 1 2 3 4
    contains "$said" 'row 22: '
    equal "$(find whole -type f | wc -l)" 20
    diff -r whole parts
}

test_a_workbook_is_to_be_saved_as_csv() {
    surface 'fill(param.color("c", "black"))'
    printf 'PK\3\4\24\0\6\0\10\0' >a.xlsx
    printf '\320\317\21\340\241\261\32\341' >a.xls
    refuses 1 'a.xlsx: it is a workbook' batch a.xlsx -o '{index}.png'
    refuses 1 'save it as "CSV UTF-8"' batch a.xls -o '{index}.png' --encoding windows-1252
    contains "$said" workbook
}

# A cap on the size of files fails a write as a full disk does.
test_a_failure_that_every_row_would_meet_stops_the_batch() {
    surface 'loop = 0.1, fill(param.color("c", "black"))'
    { echo c && printf '#%03d\n' {1..20}; } >a.csv
    local name
    for name in '{index}.png' '{index}-%d.png' '{index}.gif' '{index}.mp4'; do
        on_windows && break # Wine does not report the cap as a full disk
        refuses 1 "row 2: cannot write '1" prlimit --fsize=50 \
            sumi render s.lua --size 64x32 --data a.csv -o "$name" --threads 4
    done
    refuses 1 'needs ffmpeg' env PATH="$BUILD_DIR" sumi render s.lua --data a.csv -o '{index}.mp4'
    equal "$(listing .)" 'a.csv s.lua'
}

test_a_batch_that_fills_the_disk_says_how_far_it_came() {
    surface 'grid { cell = 0.13, width = param.number("w", 0), color = "red" }:rotate(0.3)'
    printf 'w\n0\n0\n0.03\n0\n0.03\n' >a.csv
    exits 1 prlimit --fsize=600 sumi render s.lua --size 64x64 --data a.csv -o 'out/{index}.png'
    if on_windows; then # Wine reports the cap as an unknown failure, which stops only its own row
        contains "$said" 'wrote 3 of 5 rows'
        equal "$(listing out)" '1.png 2.png 4.png'
        return
    fi
    equal "$said" "sumi: a.csv: row 4: cannot write 'out/3.png': File too large
sumi: wrote 2 of 5 rows"
    equal "$(listing out)" '1.png 2.png'
}

test_text_that_overflows_or_outgrows_its_measure_gets_one_note() {
    local box='size = 0.2, width = 1, height = 0.5'
    printf 'name\nab\nab cd ef gh ij kl mn op qr\nab cd ef gh ij kl mn op qr st\n' >a.csv
    surface "text { param.text('name', ''), $box }:fill 'white'"
    exits 0 batch a.csv -o '{index}.png'
    equal "$(grep -c 's.lua:1: parameter "name": .*fit = "wrap".*max_lines' <<<"$said")" 1
    surface "text { param.text('name', ''), fit = 'wrap', $box }:fill 'white'"
    exits 0 batch a.csv -o '{index}.png'
    [[ $said != *max_lines* ]] || die "$said"
    surface "text { 'ab cd ef gh ij kl mn op qr', $box }:fill 'white'"
    exits 0 sumi export s.lua --to glsl -o out
    contains "$said" 'passes its height'

    surface "circle { radius = measure { param.text('name', 'ab'), size = 1 }.width }:fill 'red'"
    exits 0 sumi render s.lua --size 8x8 --set name=ab -o a.png
    equal "$said" ''
    exits 0 sumi render s.lua --size 8x8 --set name=abc -o a.png
    contains "$said" bounds
    exits 0 batch a.csv -o '{index}.png'
    equal "$(grep -c bounds <<<"$said")" 1
}

run_tests
