# Reads puzzles, their solutions, and the steps that explain them. Checks each step.

# Counts the triples of a JSON list, and in `agreeing` those that the solution has.
function check(line, key, solution,    list, i, cell) {
    list = substr(line, index(line, "\"" key "\": "))
    sub(/, ".*/, "", list)
    gsub(/[^0-9]/, "", list)
    agreeing = 0
    for (i = 1; i < length(list); i += 3) {
        cell = (substr(list, i, 1) - 1) * 9 + substr(list, i + 1, 1)
        agreeing += substr(solution, cell, 1) == substr(list, i + 2, 1)
    }
    return length(list) / 3
}

FNR == 1 { file++ }
file == 1 { empty[++puzzles] = gsub(/[.0]/, "") }
file == 2 { solutions[FNR] = $0 }
file == 3 {
    n = $NF + 0
    steps++
    searched[n] += $2 == "\"search\","
    placed = check($0, "place", solutions[n])
    empty[n] -= placed
    sound = agreeing == placed
    check($0, "eliminate", solutions[n])
    true_steps += sound && agreeing == 0
}

END {
    for (n = 1; n <= puzzles; n++) {
        explained += empty[n] == 0 && searched[n] == 0
    }
    printf "Puzzles rated below 9.0 explained with no search step|%d|%d\n", explained, puzzles
    printf "Their steps that agree with the solution|%d|%d\n", true_steps, steps
}
