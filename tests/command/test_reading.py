"""Where the readers' rules meet, and what they say about input that is wrong or unclear."""

import pytest

MOVING_AI = "type octile\nheight 2\nwidth 3\nmap\n"


@pytest.mark.parametrize(
    "given, flags, answer",
    [
        ("0", "", "1"),
        ("1\n0\n", "--from 0,0", "2"),
        ("1 1\n0 0\n", "--from 0,0", "3"),
        ("1 1 1\n0\n", "", "1"),
        ("0 1 0\n", "", "3"),
        ("3 1\n0\n1\n0\n", "", "3"),
        ("0,\n1,\n0\n", "", "3"),
        ("1 3\n0 1 0\n", "", "3"),
        ("2 2\n0 1\n1 0\n", "", "3"),
        ("1,,1\n,,\n1,,\n", "--from 0,0", "5"),
        (",,\n,1,\n,,\n", "-k 0", "5"),
        ("2 2\n1 1\n1 1\n", "--digits cost --header yes", "2"),
        ("2 2\n1 1\n1 1\n", "--digits cost --header no", "3"),
        ("3 3\n1 1\n1 1\n", "--digits cost", "3"),
        ("030\n", "--digits strength -k 3", "3"),
        ("030\n", "--digits strength -k 2", "-1"),
        ("0,254,0\n", "--digits strength --fewest-breaks", "254"),
        ("1 255 7\n", "--digits cost", "262"),
        ("#####\n#S#E#\n#####\n", "", "3"),
        ("#####\n#S#E#\n     \n", "-k 0", "5"),
        ("2 4\nS#\n #\n", "", "5"),
        (MOVING_AI + "SWG\n.T.\n", "", "4"),
        (MOVING_AI + ".W.\n.W.\n", "-k any", "-1"),
        (MOVING_AI + ".W.\n.W.\n", "--cell W=floor,cost=5", "7"),
        ("3 2\n011\n110\n", "--problem boj1261", "2"),
        ("2\n10\n01\n", "--problem boj2665", "1"),
        ("2 3\n2 1\n1 3\n0 1 0\n0 1 0\n", "--problem boj14923", "3"),
        ("1 4 2\n0110\n", "--problem boj14442", "4"),
        ("[[0,1,1,0]]\n2\n", "--problem lc1293", "3"),
        ("[[0,1,1,0]]\n", "--problem lc2290", "2"),
        ("[[0,1],[1,0]]\n", "--problem foobar", "3"),
    ],
)
def test_answers(wallbreak, given, flags, answer):
    assert wallbreak(*flags.split(), given=given) == answer


@pytest.mark.parametrize(
    "given, start, goal",
    [
        ("#.###\n#...#\n###.#\n", [0, 1], [2, 3]),
        ("#####\n#    \n    #\n#####\n", [1, 4], [2, 0]),
        ("#...###\n#.....#\n##....#\n", [0, 2], [2, 3]),
        (b"P1 3 3 101 101 101", [0, 1], [2, 1]),
        ("[[1,0,1],[1,0,1],[1,0,1]]", [0, 1], [2, 1]),
        ("1 1 1\n0 0 0\n1 1 1\n", [1, 0], [1, 2]),
        ("101\n101\n101\n", [0, 1], [2, 1]),
        ("3 3\n101\n101\n101\n", [0, 0], [2, 2]),
        (MOVING_AI + "@.@\n@.@\n", [0, 1], [1, 1]),
        ("#####\n#\n    #\n#####\n", [1, 4], [2, 0]),
    ],
)
def test_two_gaps_in_the_border_are_the_ends(wallbreak, given, start, goal):
    route = wallbreak.json("-k", 2, given=given)["route"]
    assert (route[0], route[-1]) == (start, goal)


@pytest.mark.parametrize(
    "given, answer, note",
    [
        ("2\n00\n00\n", "3", "--problem boj2665"),
        ("a,b,c\n0,1,0\n0,1,0\n", "4", "'a,b,c' was skipped as the names of the columns"),
    ],
)
def test_liberties_are_noted(wallbreak, given, answer, note):
    done = wallbreak.run(given=given)
    assert done.stdout.strip() == answer
    assert note in done.stderr


@pytest.mark.parametrize(
    "given, flags, place, cause",
    [
        ("", "", "1:1", "empty"),
        (" \n\n", "", "1:1", "empty"),
        ("2 3\n000\n00\n", "", "3:3", "too short"),
        ("2 3\n00\n000\n", "", "2:3", "too short"),
        ("2 3\n000\n0000\n", "", "3:4", "too long"),
        ("3 3\n000\n000\n", "", "4:1", "a row is missing"),
        ("3 3\n", "", "2:1", "a row is missing"),
        ("1 3\n000\n000\n", "", "3:1", "comes after the 1 row"),
        ("2 3\n000\n000\nthe end\n", "", "4:1", "'the end'"),
        ("000\n000\nthe end\n", "", "3:1", "'the end'"),
        ("2 3\n000\n0x0\n", "", "3:2", "--cell 'x=wall'"),
        ("2 3\r\n\r\n000\r\n\r\n0é0\r\n", "", "5:2", "'é'"),
        ("2 3\nabc\n000\n", "", "2:1", "'a'"),
        ("2 3\n000\n020\n", "", "3:2", "--digits"),
        ("-2 3\n000\n", "", "1:1", "at least 1 row"),
        ("2 0\n000\n", "", "1:3", "at least 1 row"),
        ("0 0\n000\n", "", "1:1", "at least 1 row"),
        ("1 3 -1\n000\n", "", "1:5", "negative"),
        ("1 3 x\n000\n", "", "1:1", "not a header"),
        ("2 x\n0000\n0000\n", "", "1:1", "not a header"),
        ("2 3 1 1\n000\n000\n", "", "1:1", "not a header"),
        ("2 3 breaks\n000\n000\n", "", "1:1", "not a header"),
        ("1000001 1\n0\n", "", "1:1", "too large"),
        ("40000 40000\n0\n", "", "1:7", "too large"),
        ("99999999999999999999999 1\n0\n", "", "1:1", "too large"),
        ("3 2\n000\n000\n", "", "1:1", "--problem boj1261"),
        ("2 3\n000\n000\n", "--problem boj1261", "1:1", "columns first"),
        ("2 3\n1 1\n2 3\n0 0 0\n0 0 0\n", "", "2:1", "--problem boj14923"),
        ("2 2\n1 1\n2 3\n0 0\n0 0\n", "--problem boj14923", "3:1", "off the map"),
        ("2 3\n0 0 0\n0 0 0\n", "--problem boj14923", "2:1", "the start and the goal"),
        ("000\n000\n", "--header yes", "1:1", "not a header"),
        ("2 2\n1 1\n1 1\n", "--digits cost", "1:1", "--header yes|no"),
        ("1 0 1\n", "--digits cost", "1:3", "costs are 1 to 255"),
        ("0,255,0\n", "--digits strength", "1:3", "strengths are 0 to 254"),
        ("W,W,W\n0,1,0\n0,1,0\n", "", "1:1", "'W'"),
        ("door wall wall\n0 1 0\n0 1 0\n", "", "1:1", "'door'"),
        ("0O000\n00000\n00000\n", "", "1:2", "'O'"),
        ("0O00\n00000\n00000\n", "", "1:2", "'O'"),
        ("00200\n00000\n00000\n", "", "1:3", "'2'"),
        ("OOOOO\n00000\n00000\n", "", "1:1", "'O'"),
        ("0abc000\n0000000\n", "", "1:2", "'a'"),
        ("0,x,0\n0,0,0\n0,0,0\n", "", "1:3", "'x'"),
        ("0 2 0\n0 0 0\n0 0 0\n", "", "1:3", "'2'"),
        ("##X##\n#S.E#\n#####\n", "", "1:3", "'X'"),
        ("00\n000\n000\n", "", "2:3", "too long"),
        ("0,0,0\n0,0\n0,0,0\n", "", "2:4", "too short"),
        ("0,0\n0,0,1\n0,0\n", "", "2:5", "too long"),
        ("0 0 0\n0 0.5 0\n", "", "2:3", "'0.5'"),
        ("#####\n#S.E\n#####\n", "", "2:5", "too short"),
        ("S.S\n..E\n", "", "1:3", "a second start"),
        ("..'\n...\n", "", "1:3", "--cell ''\\''=wall'"),
        ("[[0,1],[1]]", "", "1:8", "too short"),
        ("[[0,1],[1,0]", "", "1:1", "never closed"),
        ("[[0,1],[1,0}]", "", "1:12", "expected ']'"),
        ("[[0,1,[1,0]]", "", "1:7", "two deep"),
        ("[[[0,1],[1,0]]]", "", "1:3", "two deep"),
        ("[[0,,1]]", "", "1:5", "missing"),
        ("[[0,1],[]]", "", "1:8", "empty"),
        ("[[0,1],0]", "", "1:8", "expected a row"),
        ('["01","1]', "", "1:7", "never closed"),
        ("[[0,1]],[1,0]]", "", "1:10", "more follows"),
        ("[[0,1],[1,0]] junk", "", "1:15", "'junk'"),
        ("[[0,1],[1,0]], k = -1", "", "1:20", "budget"),
        ("[[0,1],[1,0]]\n1\n2\n", "", "3:1", "second budget"),
        ("[[0 0 ... 0 0]\n [0 0 ... 0 0]]", "", "1:7", "cut short"),
        (MOVING_AI + "...\n", "", "6:1", "a row is missing"),
        (MOVING_AI + "...\n...\n...\n", "", "7:1", "comes after"),
        (MOVING_AI + "...\n.?.\n", "", "6:2", "'?'"),
        ("type octile\nheight two\n", "", "2:1", "'height N'"),
        ("P2 2 1 9 0 x ", "", "1:12", "a pixel"),
        ("P2 2 1 9 0 10", "", "1:13", "largest value"),
        ("P2 1 1 0 0", "", "1:9", "1 to 65535"),
        ("P1 1 1 00", "", "1:9", ""),
        ("P6 1 1 255 abc", "", "1:1", "save a colour image as PNG"),
    ],
)
def test_errors_name_the_place_and_the_cause(wallbreak, given, flags, place, cause):
    message = wallbreak.error(*flags.split(), given=given)
    assert message.startswith(f"wallbreak: <stdin>:{place}: ")
    assert cause in message


@pytest.mark.parametrize(
    "given, flags, cause",
    [
        (MOVING_AI + "@..\n...\n", "", "--from ROW,COL"),
        (MOVING_AI + "...\n..@\n", "--from 0,1", "the goal would be the corner 1,2"),
        ("1 3\n010\n", "--problem boj14442", "there is none here"),
        ("1 3 2\n010\n", "--problem boj2206", "boj2206 allows 1"),
        (b"\xff\xd8\xff\xe0", "", "JPEG"),
        (b"PK\x03\x04", "", "save the sheet as CSV"),
        (b"\x7fELF\x02\x01\x01\0\0\0", "", "binary data"),
        (b"BM6\0\0\0\0\0\0\0006\0\0\0", "", "BMP"),
        (b"RIFF$\0\0\0WEBPVP8 ", "", "WebP"),
        ('[gd_scene format=3]\n\n[node name="Map"]\n', "", "Godot"),
        ("name: cave\nsize: small\nlayers:\n  - id: walls\n", "", "no format that wallbreak reads"),
        ("<html>\n<body>\n<p>maze</p>\n</body>\n", "", "no format that wallbreak reads"),
        ("#####\n# # #\n#####\n", "", "the start would be the corner 0,0"),
        ("#.###\n#.S.#\n###.#\n", "", "the goal would be the corner 2,4"),
        ("1,0,1\n1,0,1\n1,1,1\n", "", "--invert"),
        ("[[1,0,1,1,1],[1,1,1,0,1],[0,1,1,1,1]]", "", "--invert"),
        ('[remap]\nimporter="texture"\n', "", "no format that wallbreak reads"),
        ('/* XPM */\nstatic char *x[] = {\n"2 1 1 1",\n". c #000",\n".."};\n', "", "XPM"),
        ('return {\n  version = "1.5",\n  layers = {{data = {0, 1}}}\n}\n', "", "Lua"),
        ('return {\r\n  version = "1.5",\r\n  layers = {{0, 1}}\r\n}\r\n', "", "Lua"),
        (b"P5 2 1 255\r\n\xff\xff", "", "more follows"),
    ],
)
def test_errors_about_the_whole_file(wallbreak, given, flags, cause):
    assert cause in wallbreak.error(*flags.split(), given=given)


THIN = "+--+--+\n|S |E |\n+  +  +\n|     |\n+--+--+\n"
BOXED = "┌─┬─┐\n│S│#│\n├─┼─┤\n│.│E│\n└─┴─┘\n"
TABLE = "+---+---+\n| S | # |\n+---+---+\n|   | E |\n+---+---+\n"


@pytest.mark.parametrize(
    "given, flags, answer, note",
    [
        ("budget: 2\n1 4\n0110\n", "", "4", ""),
        ("Level 3 (max_breaks = 2)\n0110\n", "", "-1", "skipped as a title"),
        ("2 breaks\n0 1 1 0\n", "", "4", ""),
        ("k,2,,\n0,1,1,0\n", "", "4", ""),
        ("# k=2\n.##.\n", "", "-1", ""),
        ("k = 0\n" + MOVING_AI + ".T.\n.T.\n", "", "-1", ""),
        ("start: 0,1\ngoal: (1, 1)\n2 3\n000\n000\n", "", "2", "count from 0"),
        ("My own map\n0 1 0 0\n0 1 0 0\n", "", "5", "skipped as a title"),
        ("Level1,,\n0,1,0\n0,1,0\n", "", "4", "skipped as a title"),
        ("My map\n.x.\n.x.\n", "--cell other=wall", "4", "skipped as a title"),
        ('{"goals": [[0,3],[0,1]], "grid": [[0,0,0,0]]}', "", "2", "count from 0"),
        ('{\n"end": {\n"x": 1,\n"y": 0\n},\n"grid": [[0,0,0]]}', "", "2", "count from 0"),
        ('{"grid": [[0,1,1,0]], "name": "a b", "lives": 2}', "", "-1", ""),
        ("1 4 2\n[[0,1,1,0]]", "", "4", ""),
        ("k =\n2\ngrid =\n[[0,1,1,0]]", "", "4", ""),
        ("0,1,2\n0,1,0\n0,1,0\n", "", "4", "names of the columns"),
        ("0,1,2\n0,1,0\n0,1,0\n", "--digits strength --header yes", "4", "names of the columns"),
        ("0,1,2\n0,1,0\n0,1,0\n", "--digits strength --header no", "5", ""),
        (",0,1\n0,0,1\n1,1,0\n", "", "3", "index"),
        ("0,0,1\n1,0,1\n2,0,0\n", "", "4", "index"),
        ("id,a,b\n7,0,1\n9,0,0\n", "", "3", "index"),
        ('a,"say ""b"", twice",c\n0,1,0\n', "", "3", "names of the columns"),
        ('0,"""",0\n', '--cell "=wall', "3", ""),
        ("S # E\n  #\n", "--format separated", "3", ""),
        ("S # E\n  #\n", "--format drawn", "5", ""),
        ("  #####\n  #S#E#\n  # # #\n", "-k 0", "-1", ""),
        ("\tS#E\n\t.#.\n", "-k 0", "-1", ""),
        (" S#E\n .#.\n", "-k 0 --format drawn --from 0,0 --to 0,1", "2", ""),
        ("00\n00\n\n00\n00\n", "--format packed", "5", ""),
        ("..#\n###\n#..\n", "-k any", "5", ""),
        ("3 3\n#.#\n#.#\n#.#\n", "--problem boj1261", "2", ""),
        ("assert solve([[0,1,1,0]]) == 2", "", "-1", ""),
        ("assert solve([[0,1,1,0]], 2) == 4", "", "4", ""),
        ("k: int = 2\ngrid = [[0,1,1,0]]", "", "4", ""),
        ("let grid = [[0,1,1,0]];\nlet mut k: usize = 2;", "", "4", ""),
        ("# wall=1 start=2\n0 2 0\n", "--cell 2=start", "2", ""),
        ("[[0,2,1,1,0]]\nstart = 2\n", "--cell 2=start", "-1", ""),
        ("# maze\nS.#..E\n", "", "6", ""),
        ("██  ████\n██    ██\n████  ██\n", "-k 0 --cell-size 2", "4", ""),
        ("....\n####\n....\n", "--cell-size 2", "4", ""),
        ("████████\n██S ██E \n████████\n", "--cell-size auto", "3", ""),
        ("##  ######\n##      ##\n######  ##\n", "-k 0 --cell-size 1", "7", ""),
        ("##  ######\n##       #\n######  ##\n", "-k 0", "7", ""),
        ("Maze #1\nS.#...E\n", "", "7", "skipped as a title"),
        ("y/x,1,2,3\n1,0,1,0\n2,0,1,0\n", "--digits strength", "4", "index"),
        ("| | |\n|-|-|\n| |#|\n| | |\n", "", "3", ""),
        ("| | |\n|-|-|\n| |#|\n| | |\n", "--header no", "4", ""),
        (TABLE, "--format separated", "3", ""),
        (BOXED, "--format drawn -k 2", "5", ""),
        (BOXED.replace("#", "."), "-k 2", "5", ""),
        (TABLE, "--format thin-walls -k any", "5", "two moves"),
        (THIN, "-k 0", "7", "two moves"),
        (THIN, "-k 1", "3", "two moves"),
        ("k = 0\n" + THIN.replace("+", "o").replace("\n", "\n\n"), "", "7", "two moves"),
        ("+  +--+\n|\n+--+--+\n", "", "5", "two moves"),
    ],
)
def test_what_stands_around_the_cells(wallbreak, given, flags, answer, note):
    done = wallbreak.run(*flags.split(), given=given)
    assert done.stdout.strip() == answer, done.stderr
    assert note in done.stderr if note else not done.stderr


@pytest.mark.parametrize(
    "given, flags, place, cause",
    [
        ("grid = 1 - np.array([[0,1,0]])", "", "1:10", "changes the list's cells"),
        ("grid = ~np.array([[0,1,0]])", "", "1:6", "changes the list's cells"),
        ("grid = ~np.array(\n[[0,1,0]])", "", "1:6", "changes the list's cells"),
        ("grid = np.transpose([[0,1,0]])", "", "1:6", "changes the list's cells"),
        ("S..~G.\n######\n", "--cell ~=floor,cost=9 --cell-size 2", "1:1", "runs of 2"),
        ("k = any\nk = 2\n00\n00\n", "", "2:5", "differs from the first"),
        ("W,T,W\n0,1,0\n0,1,0\n", "", "1:1", "'W'"),
        (",,1,2\n0,0,1,0\n1,0,1,0\n", "", "1:5", "'2'"),
        ("door,,\n,1,\n,,\n", "", "1:1", "'door'"),
        ("#door#\n#S..E#\n", "", "1:2", "'d'"),
        ("#S key\n#     E#\n", "", "1:4", "'k'"),
        ("0,#REF!\n0,0\n", "", "1:3", "spreadsheet's error"),
        ("1;2,500\n", "--digits cost", "1:3", "thousands"),
        ("00\n00\n\n00\n00\n", "", "3:1", "two maps"),
        ("0,0\n,\n0,0\n", "", "2:1", "two maps"),
        ("[0, 0]\n[0, 0]\n\n[0, 0]\n", "", "4:1", "each map a file"),
        (THIN + "\n" + THIN, "", "7:1", "second maze"),
        ("k = two\n010\n", "", "1:5", "budget"),
        ("k = 2\n1 3 1\n010\n", "", "1:5", "second budget"),
        ("010\n010\nk = 2\n", "", "3:1", "only above the map"),
        ("0,1,0\n[[0,1,0]]", "", "1:1", "outside the map's list"),
        ("2\n[[0,1,1,0]]", "", "1:1", "k ="),
        ("0,1,2\n0,1,0\n", "--digits strength", "1:1", "--header"),
        ("S # E\n  #\n", "", "1:1", "--format"),
        ("+--+--+\n| |   |\n+--+--+\n", "", "2:3", "does not line up"),
        ("+--+--+\n|  |  |\n", "", "3:1", "last line of posts"),
        ("+--+--+\n|  |  |\n+-----+\n", "", "3:4", "post is missing"),
        ("n, m, k = 1, 4, 2\ngrid = [[0,1,1,0]]", "", "1:7", "the budget alone"),
        ("[[0,1,1,0]], k=4,2", "", "1:14", "the budget alone"),
        ("2 3\n2\n010\n010\n", "", "2:1", "a header is a single line"),
        ("int map[] = {\n0, 1, 0, 0,\n0, 0, 0, 0\n};\n", "", "4:1", "looks like code"),
        ('maze = """\nS..#\n...E\n"""\n', "", "4:1", "looks like code"),
        ("[0 1; 0 0]\n", "", "1:1", "must be nested"),
        ("x,0,1,2\n0,0,0,0\n0,0,0,0\n", "", "1:1", "'x'"),
        (TABLE, "", "2:7", "--format"),
        (BOXED, "", "1:1", "may be a table's"),
        ("My level\n┌─┬─┐\n│0│1│\n└─┴─┘\n", "", "2:1", "may be a table's"),
        ("+-----+\n|S . E|\n+-----+\n", "", "2:2", "more than one room"),
        ("door 1\n0 1\n0 0\n", "", "1:1", "'door'"),
        ("Sample input 1\n0 1 0\n0 1 0\n", "", "1:1", "put // before it"),
        ("SWATE\n.###.\n.....\n", "", "1:2", "'W'"),
        ("sand,lava\ngrass,rock\n", "--cell grass=floor --cell rock=wall", "1:1", "'sand'"),
        ("W,T,Q\n0,1,0\n0,1,0\n", "", "1:1", "'W'"),
        ("1,2,3\n1,1,1\n", "--digits cost", "1:1", "--header"),
        ("5,5,9\n5,9,5\n5,5,5\n", "", "1:1", "--cell '5=wall'"),
        ("solve(np.array([[0,1,1,0]]), 2)", "", "1:30", "the expected answer"),
        ("k = 2 + 1\n0110\n", "", "1:1", "the budget alone"),
        ("bombs = 2\n0110\n", "", "1:1", "may be the budget"),
        ('{"grid": [[0,1,0]], "maxWallRemovals": 0}', "", "1:21", "may be the budget"),
        ("a = [[0,1],[1,0]]\ngrid = [[0,0,0]]", "", "2:1", "comes after the list"),
        ("#####\n#S\n### #\n#E  #\n#####\n", "", "2:3", "open the outer wall"),
        ("#####\n#S E#\n#   #\n###\n", "", "4:4", "open the outer wall"),
        ("S# \n # \n E \n", "", "1:1", "ends with spaces"),
        ("  S#\n  # E\n", "", "1:1", "begins with spaces"),
        ("S #\n\n# E\n###\n", "", "2:1", "may be a row of floor"),
        ("██  ████\n██    ██\n████  ██\n", "", "1:1", "--cell-size"),
        ("##  ######\n##      ##\n######  ##\n", "", "1:1", "--cell-size"),
        ("██  ████\n██    ██\n████  ██\n", "--cell-size 3", "1:1", "runs of 3"),
        (THIN, "--cell other=wall", "1:1", "--format"),
        ("# wallbreak --unit 2\n00\n", "", "1:13", "not '--unit'"),
        ("# wallbreak --to 0,2\n00\n", "", "1:18", "on this 1x2 map"),
        ("# wallbreak --cell a=wall --cell a=floor\n00\n", "", "1:34", "second meaning"),
        ("# wallbreak -k 1\n# wallbreak -k 2\n00\n", "", "2:1", "one map"),
        ("# My maze\n#\n#####\n#S#E#\n#####\n", "", "2:1", "may be a comment"),
        ("2,0,0,1,\n0,0,0,1,\n", "", "1:1", "unknown symbol '2'"),
        ("#####\n#S E#\n#####\nS = the start\n", "", "4:1", "only above"),
        ("+,-,+\n|, ,|\n+,-,+\n", "", "1:1", "unknown symbol '+'"),
        ("% . .\n. . .\n. . .\n", "", "1:1", "'%'"),
        ("# 1 #\n0 1 0\n0 1 0\n", "", "1:1", "'#'"),
        ("2 5\nS # E\n  #\n", "", "2:1", "--format"),
        ("k = 0, the old value, was hard\n010\n", "", "1:1", "the budget alone"),
        ("max_walls = 0\n010\n", "", "1:1", "may be the budget"),
        ("solve([[0,1,0]], (0,2), (0,0))", "", "1:19", "start ="),
        ("████████\n██S\n██  ████\n██E   ██\n████████\n", "--cell-size 2", "2:4", "outer wall"),
        ("G" * 257, "", "1:257", "at most 256 goals"),
    ],
)
def test_nothing_is_dropped_or_guessed(wallbreak, given, flags, place, cause):
    message = wallbreak.error(*flags.split(), given=given)
    assert message.startswith(f"wallbreak: <stdin>:{place}: ")
    assert cause in message


@pytest.mark.parametrize(
    "given, answer",
    [
        ("goal_x,goal_y,start_x,start_y\n4,2,0,0\n", "7"),
        ("x0 y0 x1 y1\n0 0 4 2\n", "7"),
        ("k;name;r1;c1;r2;c2\n2;the far one;0;0;5;4\n", "10"),
        ("sr,sc,gr,gc,cost\n0,0,5,4,2\n", "18"),
        (",0,1,2,3\n0,0,0,5,4\n", "18"),
        ('"r1" "c1" "r2" "c2"\n"1" 0 0 5 4\n', "18"),
        ("   r1  c1  r2  c2\n0   0   0   5   4\n", "18"),
    ],
)
def test_a_heading_decides_the_columns_of_queries(wallbreak, root, given, answer):
    assert wallbreak("batch", root / "examples/detour.txt", given=given) == answer


@pytest.mark.parametrize(
    "given, cause",
    [
        ("x1,y1,x2,z\n0,0,1,1\n", "a row and a column for each end"),
        ("r1,c1,r2,c2\n0,0,1\n", "the heading has 4"),
        ("breaks: 2\n0 0 1 1\n", "each query's line"),
    ],
)
def test_unclear_queries(wallbreak, root, given, cause):
    assert cause in wallbreak.error("batch", root / "examples/detour.txt", given=given)


def test_batch_says_which_routes_fell_short(wallbreak, root):
    flags = ["batch", root / "examples/detour.txt", "--nearest", "-k", 0]
    done = wallbreak.run(*flags, given="0 0 0 1\n0 0 5 4\n")
    assert len(done.stdout.split()) == 2
    assert "query 2: the goal cannot be reached" in done.stderr and "query 1" not in done.stderr
