# Prints "HEADER<tab>SIGNATURE" for each public call that the headers declare above their banners, as docs/calls.md
# writes it: with no template line, attribute, `const&`, `glm::` or `std::`.
function without_template(text,    at, depth, character) {
    if (text !~ /^template </) return text
    for (at = length("template <"); at <= length(text); ++at) {
        character = substr(text, at, 1)
        depth += (character == "<") - (character == ">")
        if (depth == 0) break
    }
    return substr(text, at + 2)
}

function without_const_references(text) {
    while (match(text, /const [A-Za-z0-9_:<>.]+&/))
        text = substr(text, 1, RSTART - 1) substr(text, RSTART + 6, RLENGTH - 7) substr(text, RSTART + RLENGTH)
    return text
}

# A statement has ended with ";" or "{". Gives the name of the scope that a "{" would open.
function finish(    text, words, name) {
    text = statement
    statement = ""
    gsub(/ +/, " ", text)
    gsub(/^ | $/, "", text)
    if (text ~ /^private:/) hidden[level] = 1
    sub(/^(public|private): /, "", text)
    text = without_template(text)
    gsub(/\[\[nodiscard\]\] |inline |explicit |constexpr |glm::|std::|detail::| = default$/, "", text)
    if (split(text, words, " ") > 1 && words[1] ~ /^(namespace|struct|class)$/) return words[1] " " words[2]
    if (hidden[level] || text !~ /^[^=]*\(/ || text ~ /^(using|friend|static_assert)/) return ""
    gsub(/\( /, "(", text)
    text = without_const_references(text)
    match(text, /(operator\(\)|[A-Za-z0-9_]+)\(/)
    print header "\t" substr(text, 1, RSTART - 1) owner[level] substr(text, RSTART)
    return ""
}

FNR == 1 {
    header = FILENAME
    level = parentheses = past_banner = 0
    statement = ""
}
/^\/\/ ==== The workings/ { past_banner = 1 }
past_banner || /^#/ || /^GAMEFEEL_[A-Z_]*$/ { next }
{
    sub(/\/\/.*/, "")
    for (at = 1; at <= length($0); ++at) {
        character = substr($0, at, 1)
        parentheses += (character == "(") - (character == ")")
        if (parentheses > 0 || character !~ /[;{}]/) {
            statement = statement character
        } else if (character == "}") {
            statement = ""
            --level
        } else if (character == ";") {
            finish()
        } else {
            scope = finish()
            ++level
            hidden[level] = hidden[level - 1] || scope == "" || scope ~ /^namespace .*detail/
            owner[level] = scope ~ /^(struct|class) / ? substr(scope, index(scope, " ") + 1) "::" : ""
        }
    }
    statement = statement " "
}
