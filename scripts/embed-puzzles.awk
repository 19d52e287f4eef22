# Turns lines of "PUZZLE NAME [TITLE]" into the table that catalog/catalog.h declares.
BEGIN {
    print "#include \"catalog/catalog.h\""
    print "const CatalogEntry CATALOG[] = {"
}
/^#/ || NF == 0 { next }
{
    collection = FILENAME
    sub(/.*\//, "", collection)
    sub(/\.txt$/, "", collection)
    title = $0
    sub(/^[^ ]+ +[^ ]+ */, "", title)
    gsub(/["\\]/, "\\\\&", title)
    printf "    {\"%s\", \"%s\", \"%s\", \"%s\"},\n", $2, collection, title, $1
    count++
}
END {
    print "};"
    print "const int CATALOG_COUNT = " count ";"
}
