# A student's solver for --format scenario, which lists the empty cells first. Its arguments plant
# bugs: -v bugs='no-column no-box'.
function fits(r, c, d,    i, top, left) {
    top = r - r % 3
    left = c - c % 3
    for (i = 0; i < 9; i++) {
        if (board[r, i] == d) return 0
        if (bugs !~ /no-column/ && board[i, c] == d) return 0
        if (bugs !~ /no-box/ && board[top + int(i / 3), left + i % 3] == d) return 0
    }
    return 1
}

function search(k,    r, c, d) {
    if (k > empties) return 1
    r = row[k]
    c = column[k]
    for (d = 9; d >= 1; d--) {
        if (!fits(r, c, d)) continue
        board[r, c] = d
        if (search(k + 1)) return 1
        board[r, c] = 0
    }
    return 0
}

NR > 1 {
    for (c = 0; c < 9; c++) {
        board[NR - 2, c] = substr($0, c + 1, 1) + 0
        if (board[NR - 2, c] == 0) {
            row[++empties] = NR - 2
            column[empties] = c
        }
    }
}

END {
    print "Scenario #1:"
    if (!search(1)) {
        print "impossible"
        exit
    }
    for (i = 0; i < 81; i++) printf "%d%s", board[int(i / 9), i % 9], i % 9 == 8 ? "\n" : ""
}
