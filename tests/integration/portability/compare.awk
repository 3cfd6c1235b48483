# Compares two outputs of the scenario, given side by side with a | between. Prints the systems that differ, and by how
# much: absolutely below 1, and relatively above. Fails above `tolerance`, or for any difference in a system in `exact`.
BEGIN { FS = "|" }
{
  count = split($1, expected, " ")
  if (split($2, actual, " ") != count || actual[1] != expected[1] || $2 ~ / -?(nan|inf)/) {
    print "line " NR " does not match"
    failed = 1
    exit
  }
  for (column = 2; column <= count; column++) {
    size = expected[column] < 0 ? -expected[column] : expected[column]
    error = (actual[column] - expected[column]) / (size > 1 ? size : 1)
    if (error < 0) error = -error
    if (error > worst[actual[1]]) worst[actual[1]] = error
  }
}
END {
  for (name in worst) {
    if (worst[name] == 0) continue
    text = text sprintf("%s %.1e  ", name, worst[name])
    if (worst[name] > tolerance || index(" " exact " ", " " name " ")) failed = 1
  }
  print (text == "" ? "identical" : text)
  exit failed || NR == 0
}
