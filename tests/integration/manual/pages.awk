# Checks the pages and the headers that it is given, from the top of the repository. See ./pages.
function fail(place, words) {
    print place ": " words
    status = 1
}

# The anchor that GitHub gives a heading.
function anchor_of(heading) {
    sub(/^#+ /, "", heading)
    gsub(/\]\([^)]*\)/, "", heading)
    heading = tolower(heading)
    gsub(/[^a-z0-9 _-]/, "", heading)
    gsub(/ /, "-", heading)
    return heading
}

function resolved(link,    folder) {
    if (link ~ /^#/) return FILENAME link
    folder = FILENAME
    sub(/[^\/]*$/, "", folder)
    link = folder link
    while (sub(/[^\/.]+\/\.\.\//, "", link)) {}
    return link
}

function expect_no_program_waiting() {
    if (program != "") fail(program, "a whole program needs what it prints after it, in a ```text block")
    program = ""
}

FNR == 1 { expect_no_program_waiting() }
{ place = FILENAME ":" FNR }
FILENAME ~ /\.hpp$/ && !sub(/^\/\/ ?/, "") { next }

/^```/ {
    language = in_block ? "" : substr($0, 4)
    in_block = !in_block
    if (language == "text") program = ""
    if (language == "cpp") expect_no_program_waiting()
    next
}
language == "cpp" {
    if (/^int main\(\)/) program = place
    code = $0
    sub(/\/\/.*/, "", code)
    gsub(/gf::ricochet::Scene|gf::[a-z_]+::[A-Za-z0-9]+> ?[a-z_]*\{[a-z]/, "", code)  # No structs: a class, a list.
    if (code ~ /gf::[a-z_]+::[A-Z][A-Za-z0-9]*(, [0-9]+)?>?( [a-z_]+( = )?)?\{[^}]/) fail(place, "set members by name")
}
in_block || FILENAME ~ /\.hpp$/ { next }

/^#+ / { anchors[FILENAME "#" anchor_of($0)] = 1 }
{
    for (rest = $0; match(rest, /\]\([^) ]+\)/); rest = substr(rest, RSTART + RLENGTH)) {
        link = substr(rest, RSTART + 2, RLENGTH - 3)
        if (link !~ /^https?:/) links[resolved(link)] = place
    }
}

END {
    expect_no_program_waiting()
    for (link in links) {
        if (link ~ /#/ ? !(link in anchors) : system("test -e '" link "'") != 0) fail(links[link], "no such " link)
        sub(/#.*/, "", link)
        linked[link] = 1
    }
    while (("find docs -name '*.md' -o -path 'docs/images/*'" | getline file) > 0)
        if (!(file in linked)) fail(file, "no page links to it")
    exit status
}
