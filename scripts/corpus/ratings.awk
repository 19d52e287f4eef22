# Reads lines of "PUZZLE THEIR_RATING OUR_RATING ..." and prints how well the ratings agree.

# Gives each rating, in tenths, the mean rank of the puzzles that have it.
function rank(counts, ranks,    tenths, below) {
    for (tenths = 0; tenths <= 200; tenths++) {
        ranks[tenths] = below + (counts[tenths] + 1) / 2
        below += counts[tenths]
    }
}

{
    theirs[NR] = int($2 * 10 + 0.5)
    ours[NR] = int($3 * 10 + 0.5)
    their_counts[theirs[NR]]++
    our_counts[ours[NR]]++
    gap = theirs[NR] - ours[NR]
    same += gap == 0
    near += gap >= -5 && gap <= 5
    if (theirs[NR] <= 44) {
        low++
        low_same += gap == 0
    }
}

END {
    rank(their_counts, their_ranks)
    rank(our_counts, our_ranks)
    for (i = 1; i <= NR; i++) {
        x = their_ranks[theirs[i]] - (NR + 1) / 2
        y = our_ranks[ours[i]] - (NR + 1) / 2
        xy += x * y
        xx += x * x
        yy += y * y
    }
    printf "The same rating, %% of %d rated up to 4.4|%.1f|95\n", low, 100 * low_same / low
    printf "Within 0.5, %% of all %d (%.1f%% the same)|%.1f|90\n", NR, 100 * same / NR,
        100 * near / NR
    printf "Rank correlation|%.4f|0.97\n", xy / sqrt(xx * yy)
}
