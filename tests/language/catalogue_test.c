/* The catalogues against the text in the code, and the script that compares them. */
#include "support/test.h"

#include "cli/shell.h"

#define HEADER "msgid \"\"\nmsgstr \"Content-Type: text/plain; charset=UTF-8\\n\"\n\n"
#define SAVED "msgid \"Saved.\"\nmsgstr \"已保存。\"\n\n"
#define PLACED(translation) "msgid \"%d in %s\"\nmsgstr \"" translation "\"\n\n"
#define WELL_PLACED PLACED("%2$s 中的 %1$d")

static ShellResult check(const char *entries) {
    return shell("echo '_(\"Saved.\"); _(\"%%d in %%s\");' > $TMP/a.c\n"
                 "xgettext -k_ -o $TMP/a.pot $TMP/a.c\n"
                 "printf %%s '%s%s' > $TMP/a.po\n"
                 "scripts/check-translation.sh $TMP/a.po $TMP/a.pot",
                 HEADER, entries);
}

static void assert_refused(const char *entries, const char *cause) {
    ShellResult result = check(entries);
    assert_contains(result.out, cause);
    assert_int_equal(result.status, 1);
}

TEST(the_check_names_each_kind_of_fault) {
    assert_int_equal(check(SAVED WELL_PLACED).status, 0);
    assert_refused(SAVED, "Missing");
    assert_refused(SAVED PLACED(""), "Missing");
    assert_refused(WELL_PLACED "#, fuzzy\n" SAVED, "Fuzzy");
    assert_refused(SAVED WELL_PLACED "msgid \"Gone\"\nmsgstr \"没了\"\n", "no longer");
    assert_refused(SAVED PLACED("%s 中的 %d"), "do not match");
    assert_refused(SAVED PLACED("%d"), "do not match");
    assert_refused(WELL_PLACED "msgid \"Saved.\"\nmsgstr \"已保存 %s\"\n", "the English lacks");
}

TEST(every_catalogue_is_complete_and_current) {
    ShellResult result = shell("for catalogue in po/*.po; do\n"
                               "    msgfmt --check-header -o /dev/null $catalogue || exit\n"
                               "    scripts/check-translation.sh $catalogue '%s' || exit\n"
                               "done",
                               LOCALE_PATH "/../dfsudoku.pot");
    if (result.status != 0) {
        fail_msg("Run `make update-po`, and see docs/translating.md.\n%s%s", result.out,
                 result.err);
    }
}
