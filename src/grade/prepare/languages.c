/* How a source file in each language is built and run. */
#include "prepare.h"

/* Parts of regular expressions. */
#define SPACE "[[:space:]]*"
#define SOLUTION_CLASS "(class|struct)[[:space:]]+Solution.*solveSudoku"
#define C_READING "(scanf|scanf_s|getchar|gets|getc|open|read)" SPACE "\\(|argv" SPACE "\\["

/* The mains for LeetCode's class. Their names start with "grade", to keep clear of the source's. */

static const char C_BEFORE[] = "#include <ctype.h>\n#include <limits.h>\n#include <math.h>\n"
                               "#include <stdbool.h>\n#include <stdint.h>\n#include <stdio.h>\n"
                               "#include <stdlib.h>\n#include <string.h>\n"
                               "#define main main_of_the_source\n#line 1 PATH\n";

/* The space after printf tells scripts/check-layers.sh that it is not this file which prints. */
static const char C_AFTER[] =
    "\n#undef main\n"
    "int main(void) {\n"
    "    char grade_line[82], grade_rows[9][10] = {{0}}, *grade_board[9];\n"
    "    int grade_sizes[9], grade_row;\n"
    "    while (scanf(\"%81s\", grade_line) == 1) {\n"
    "        for (grade_row = 0; grade_row < 9; grade_row++) {\n"
    "            grade_board[grade_row] = grade_rows[grade_row];\n"
    "            grade_sizes[grade_row] = 9;\n"
    "            memcpy(grade_board[grade_row], grade_line + 9 * grade_row, 9);\n"
    "        }\n"
    "        solveSudoku(grade_board, 9, grade_sizes);\n"
    "        for (grade_row = 0; grade_row < 9; grade_row++) {\n"
    "            printf (\"%.9s\\n\", grade_board[grade_row]);\n"
    "        }\n"
    "        fflush(NULL);\n"
    "    }\n"
    "    return 0;\n"
    "}\n";

/* <bits/stdc++.h> would do on Linux, but other systems lack it. */
static const char CPP_BEFORE[] =
    "#include <algorithm>\n#include <array>\n#include <bitset>\n#include <cassert>\n"
    "#include <cctype>\n#include <climits>\n#include <cmath>\n#include <cstdint>\n"
    "#include <cstdio>\n#include <cstdlib>\n#include <cstring>\n#include <deque>\n"
    "#include <fstream>\n#include <functional>\n#include <iostream>\n#include <list>\n"
    "#include <map>\n#include <memory>\n#include <numeric>\n#include <optional>\n"
    "#include <queue>\n#include <set>\n#include <sstream>\n#include <stack>\n#include <string>\n"
    "#include <tuple>\n#include <unordered_map>\n#include <unordered_set>\n#include <vector>\n"
    "#if __cplusplus > 201703L\n#include <bit>\n#include <ranges>\n#include <span>\n#endif\n"
    "using namespace std;\n#define main main_of_the_source\n#line 1 PATH\n";

/* GeeksforGeeks has the same class with a board of integers, so the board can pass for either. */
static const char CPP_AFTER[] =
    "\n#undef main\n"
    "struct GradeBoard {\n"
    "    vector<vector<char> > grade_chars;\n"
    "    vector<vector<int> > grade_ints;\n"
    "    operator vector<vector<char> > &() { return grade_chars; }\n"
    "    operator vector<vector<int> > &() { grade_chars.clear(); return grade_ints; }\n"
    "};\n"
    "int main() {\n"
    "    for (string grade_line; cin >> grade_line; cout.flush()) {\n"
    "        GradeBoard grade_board;\n"
    "        grade_board.grade_chars.resize(9);\n"
    "        grade_board.grade_ints.resize(9);\n"
    "        for (int at = 0; at < 81; at++) {\n"
    "            char held = grade_line[at];\n"
    "            grade_board.grade_chars[at / 9].push_back(held);\n"
    "            grade_board.grade_ints[at / 9].push_back(held == '.' ? 0 : held - '0');\n"
    "        }\n"
    "        INSTANCE solveSudoku(grade_board);\n"
    "        for (int at = 0; at < 81; at++) {\n"
    "            if (grade_board.grade_chars.empty()) {\n"
    "                cout << grade_board.grade_ints[at / 9][at % 9];\n"
    "            } else {\n"
    "                cout << grade_board.grade_chars[at / 9][at % 9];\n"
    "            }\n"
    "            cout << (at % 9 == 8 ? '\\n' : ' ');\n"
    "        }\n"
    "    }\n"
    "}\n";

static const char JAVA_BEFORE[] = "import java.io.*; import java.math.*; import java.util.*; "
                                  "import java.util.function.*; import java.util.stream.*; ";

static const char JAVA_AFTER[] =
    "\nclass GradeMain {\n"
    "    public static void main(String[] arguments) throws Throwable {\n"
    "        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));\n"
    "        for (String line; (line = in.readLine()) != null && line.length() == 81;) {\n"
    "            char[][] chars = new char[9][9];\n"
    "            int[][] ints = new int[9][9];\n"
    "            for (int at = 0; at < 81; at++) {\n"
    "                chars[at / 9][at % 9] = line.charAt(at);\n"
    "                ints[at / 9][at % 9] = Math.max(0, line.charAt(at) - '0');\n"
    "            }\n"
    "            boolean tookChars = call(INSTANCE, chars);\n"
    "            if (!tookChars && !call(INSTANCE, ints)) {\n"
    "                throw new NoSuchMethodError(\"solveSudoku(char[][])\");\n"
    "            }\n"
    "            for (int row = 0; row < 9; row++) {\n"
    "                System.out.println(tookChars ? new String(chars[row])\n"
    "                                             : Arrays.toString(ints[row]));\n"
    "            }\n"
    "        }\n"
    "    }\n"
    "    static boolean call(Object solution, Object board) throws Throwable {\n"
    "        try {\n"
    "            java.lang.reflect.Method method =\n"
    "                solution.getClass().getDeclaredMethod(\"solveSudoku\", board.getClass());\n"
    "            method.setAccessible(true);\n"
    "            method.invoke(solution, board);\n"
    "            return true;\n"
    "        } catch (NoSuchMethodException absent) {\n"
    "            return false;\n"
    "        } catch (java.lang.reflect.InvocationTargetException failure) {\n"
    "            throw failure.getCause();\n"
    "        }\n"
    "    }\n"
    "}\n";

/* This program does four things beyond the others.
 *
 * - Python's board has no type to go by. A line with zeros gives integers, and one with dots text.
 * - LeetCode also runs Python 2, whose template says Solution(object), and in which / rounds down.
 * - The author's own call of the class, and the statements after it, are left out.
 * - A traceback starts in the source, and not in this program. */
static const char PYTHON_MAIN[] =
    "import ast, os, sys, traceback\n"
    "sys.excepthook = lambda kind, error, calls: (\n"
    "    traceback.print_exception(kind, error, None if kind is SyntaxError else calls.tb_next))\n"
    "path = sys.argv[1]\n"
    "sys.path[0] = os.path.dirname(path)\n"
    "scope = {'__name__': 'solution', '__file__': path}\n"
    "sys.modules['solution'] = sys.modules['__main__']\n"
    "for name in ('string re collections heapq bisect copy math random itertools functools '\n"
    "             'operator typing builtins').split():\n"
    "    exec('from %s import *' % name, scope)\n"
    "exec('import string, re, collections, heapq, bisect, copy, math, random, itertools, '\n"
    "     'functools, operator, sys', scope)\n"
    "with open(path, 'rb') as source:\n"
    "    text = source.read()\n"
    "tree = compile(text, path, 'exec', ast.PyCF_ONLY_AST)\n"
    "in_trial = False\n"
    "for node in list(tree.body):\n"
    "    if not isinstance(node, (ast.ClassDef, ast.FunctionDef, ast.Import, ast.ImportFrom)):\n"
    "        in_trial |= \"attr='solveSudoku'\" in ast.dump(node)\n"
    "        if in_trial:\n"
    "            tree.body.remove(node)\n"
    "if (b'xrange' in text or b'Solution(object)' in text) and b'ceil' not in text:\n"
    "    scope['xrange'] = range\n"
    "    for node in ast.walk(tree):\n"
    "        if isinstance(getattr(node, 'op', None), ast.Div):\n"
    "            node.op = ast.FloorDiv()\n"
    "exec(compile(tree, path, 'exec'), scope)\n"
    "classes = [value for value in scope.values()\n"
    "           if isinstance(value, type) and hasattr(value, 'solveSudoku')]\n"
    "for line in sys.stdin.read().split():\n"
    "    cells = [int(cell) if '0' in line else cell for cell in line]\n"
    "    board = [cells[start:start + 9] for start in range(0, 81, 9)]\n"
    "    classes[-1]().solveSudoku(board)\n"
    "    print('\\n'.join(' '.join(map(str, row)) for row in board), flush=True)\n";

static const char JAVASCRIPT_AFTER[] =
    "\n;for (const line of require('fs').readFileSync(0, 'utf8').match(/\\S{81}/g) || []) {\n"
    "    const board = line.match(/.{9}/g).map((row) => [...row]);\n"
    "    solveSudoku(board);\n"
    "    console.log(board.map((row) => row.join(' ')).join('\\n'));\n"
    "}\n";

/* Many a solver includes a header of Windows only to wait for a key or to clear the screen. */
int write_stand_ins(const char *folder) {
    static const char *const names[] = {"conio.h", "windows.h", "Windows.h", "stdafx.h", "pch.h"};
    SCOPED Buffer text = {0};
    buffer_add(&text, "#include <stdio.h>\n#include <stdlib.h>\n#include <string.h>\n"
                      "#define getch getchar\n#define _getch getchar\n"
                      "#define clrscr() ((void)0)\n#define Sleep(time) ((void)0)\n");
    int error = 0;
    for (int i = 0; i < COUNT_OF(names) && error == 0; i++) {
        error = write_whole_file(folder, names[i], &text);
    }
    return error;
}

/* The compiler finds the stand-ins only where the system lacks the real headers. */
#define STAND_INS "-idirafter BUILD"

/* Optimising changes what two common slips do, so the first build guards against both. A loop that
 * runs past its array is left alone. A function that ends without its `return` is an error, which
 * sends the source on to the second build: unoptimised, as its author built it. Under clang every
 * source goes there, since clang lacks the option for loops. */
#define CAREFUL_SPEED                                                                              \
    "-O2 -fno-aggressive-loop-optimizations -fno-strict-aliasing -Werror=return-type " STAND_INS

/* Visual Studio asks for scanf_s, which takes a number just as scanf does. */
#define FILES "-Dscanf_s=scanf -iquote ROOT -o PROGRAM SOURCES -lm -pthread"

/* The judges' old compilers brought in these headers with any other. */
#define LENIENT "-w -fpermissive -include cstdio -include cstdlib -include cstring " STAND_INS " "

/* javac ends before its own code is worth optimising, so the -J option spares it that work. */
#define JAVAC(encoding)                                                                            \
    "TOOL -J-XX:TieredStopAtLevel=1 -nowarn -encoding " encoding                                   \
    " -d BUILD -cp BUILD -sourcepath ROOT SOURCES"

/* The builds after the plainest are for code in a newer or an older dialect. */
static const SourceLanguage LANGUAGES[] = {
    {.name = "C",
     .extensions = {".c"},
     .tools = {"gcc", "clang", "cc"},
     .builds = {"TOOL " CAREFUL_SPEED " " FILES, "TOOL -w " FILES,
                "TOOL -w -std=gnu89 -fcommon " STAND_INS " " FILES},
     .plainest_build = 1,
     .run = "PROGRAM",
     .line_comment = "//",
     .reading = C_READING,
     .class_main = {.signature = "solveSudoku" SPACE "\\(" SPACE "char" SPACE "\\*" SPACE "\\*",
                    .before = C_BEFORE,
                    .after = C_AFTER}},
    {.name = "C++",
     .extensions = {".cpp", ".cc", ".cxx", ".c++", ".C"},
     .tools = {"g++", "clang++", "c++"},
     .builds = {"TOOL -std=gnu++17 " CAREFUL_SPEED " " FILES, "TOOL -w -std=gnu++17 " FILES,
                "TOOL -std=gnu++2b " LENIENT FILES, "TOOL -std=gnu++98 " LENIENT FILES},
     .plainest_build = 1,
     .run = "PROGRAM",
     .line_comment = "//",
     .reading = C_READING "|cin" SPACE ">>|getline|ifstream",
     .class_main = {.signature = SOLUTION_CLASS "|solveSudoku" SPACE "\\([^)]*<" SPACE "char",
                    .before = CPP_BEFORE,
                    .after = CPP_AFTER,
                    .new_start = "(new ",
                    .new_end = "())->"}},
    {.name = "Java",
     .extensions = {".java"},
     .tools = {"javac"},
     .builds = {JAVAC("UTF-8"), JAVAC("ISO-8859-1")},
     .run = "java -XX:+UseSerialGC -XX:-UsePerfData -cp BUILD CLASS",
     .line_comment = "//",
     .is_java = true,
     .reading = "System" SPACE "\\." SPACE "in[^a-z]|args" SPACE "[[.]|File|console",
     .class_main = {.signature = SOLUTION_CLASS "|solveSudoku" SPACE "\\(" SPACE "char",
                    .before = JAVA_BEFORE,
                    .after = JAVA_AFTER,
                    .new_start = "new ",
                    .new_end = "()"}},
    {.name = "Python",
     .extensions = {".py"},
     .tools = {"python3", "python"},
     .run = "TOOL -B SOURCES",
     .line_comment = "#",
     .reading = "(input|open)" SPACE "\\(|stdin|argv",
     .class_main = {.signature = "def solveSudoku" SPACE "\\(" SPACE "self" SPACE ",[^,)]*\\)",
                    .after = PYTHON_MAIN,
                    .stands_alone = true}},
    {.name = "JavaScript",
     .extensions = {".js", ".cjs", ".mjs"},
     .tools = {"node", "nodejs"},
     .run = "TOOL SOURCES",
     .line_comment = "//",
     .reading = "stdin|readFile|argv",
     .class_main = {.signature = "(var|let|const) solveSudoku" SPACE "=" SPACE "(function)?" SPACE
                                 "\\(board\\)",
                    .before = "",
                    .after = JAVASCRIPT_AFTER}},
    {.name = "Rust",
     .extensions = {".rs"},
     .tools = {"rustc"},
     .builds = {"TOOL -O -Awarnings --edition 2021 --crate-name solver -o PROGRAM SOURCES"},
     .run = "PROGRAM",
     .line_comment = "//"},
    {.name = "Perl",
     .extensions = {".pl"},
     .tools = {"perl"},
     .run = "TOOL SOURCES",
     .line_comment = "#"},
};

const SourceLanguage *source_language(const char *path) {
    const char *extension = strrchr(path, '.');
    for (int i = 0; i < COUNT_OF(LANGUAGES) && extension != NULL; i++) {
        for (const char *const *known = LANGUAGES[i].extensions; *known != NULL; known++) {
            if (strcmp(*known, extension) == 0) {
                return &LANGUAGES[i];
            }
        }
    }
    return NULL;
}
