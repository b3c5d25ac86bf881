//! Board files as people save them.

use samurai::rules::Board;

const FILE: &str = include_str!("../../assets/board.txt");

fn utf16(text: &str, bytes: fn(u16) -> [u8; 2]) -> Vec<u8> {
    text.encode_utf16().flat_map(bytes).collect()
}

fn with_line(number: usize, text: &str) -> String {
    let mut lines: Vec<&str> = FILE.lines().collect();
    lines[number - 1] = text;
    lines.join("\n")
}

#[track_caller]
fn check_refused(file: impl AsRef<[u8]>, expected: &str) {
    let message = Board::from_bytes(file.as_ref()).unwrap_err().to_string();
    assert!(message.contains(expected), "{message}");
}

#[test]
fn the_standard_board_is_written_as_it_is_read() {
    assert_eq!(Board::standard().to_string(), FILE);
}

#[test]
fn editors_and_spreadsheets_do_not_change_the_board() {
    let quoted = format!("\"{}", FILE.replace(' ', "\",\"").replace('\n', "\"\n\""));
    for text in [
        FILE.replace('\n', "\r\n"),
        FILE.replace('\n', "\r"),
        FILE.replace('\n', "\n \n"),
        FILE.trim_end().to_owned(),
        FILE.to_lowercase(),
        FILE.replace(' ', ","),
        FILE.replace(' ', "\t"),
        FILE.replace(' ', "\u{a0}"),
        FILE.replace(' ', ""),
        FILE.replace(' ', "").replace("...", "…"),
        format!(
            "sep=;\n;;;\n{}",
            FILE.replace(' ', ";").replace('\n', ";\n")
        ),
        quoted,
    ] {
        let marked = format!("\u{feff}{text}");
        for bytes in [
            text.clone().into_bytes(),
            utf16(&marked, u16::to_le_bytes),
            utf16(&marked, u16::to_be_bytes),
            marked.into_bytes(),
        ] {
            assert_eq!(Board::from_bytes(&bytes), Ok(Board::standard()), "{text}");
        }
    }
}

/// Each rank as `write` gives it, from its number and its text.
fn with_ranks(write: impl Fn(usize, &str) -> String) -> String {
    let ranks = (1..=11).rev().zip(FILE.lines());
    ranks.map(|(rank, text)| write(rank, text) + "\n").collect()
}

fn in_words(words: [&str; 7]) -> String {
    let spell = |c: char| {
        "DBSK.#@"
            .find(c)
            .map_or(c.to_string(), |at| words[at].to_owned())
    };
    FILE.chars().map(spell).collect()
}

#[test]
fn a_title_coordinates_words_and_empty_cells_do_not_change_the_board() {
    let files = "a b c d e f g h i j k";
    let numbered = with_ranks(|rank, text| format!("{rank} {text} {rank}"));
    let empty_cells = |text: &str| text.replace(' ', ",").replace('.', "");
    let from_blacks_side = numbered
        .lines()
        .rev()
        .map(|line| Vec::from_iter(line.split(' ').rev()).join(" ") + "\n");
    for text in [
        format!("Dad's board, 1974\n# D is a dragon\n\n{FILE}"),
        format!("###########\nD = dragon, B = bird, S = sun, K = sword\n{FILE}"),
        FILE.replace(' ', ",")
            .replacen('.', "empty", 3)
            .replace('.', "case vide"),
        format!("My board\n  {files}\n{numbered}  {}", files.to_uppercase()),
        format!(
            "k j i h g f e d c b a\n{}",
            String::from_iter(from_blacks_side)
        ),
        with_ranks(|rank, text| format!("{rank}. {text}")),
        with_ranks(|rank, text| format!("{rank}{}", text.replace(' ', ""))),
        with_ranks(|rank, text| format!("+---+\n{rank} | {} |", text.replace(' ', " | "))),
        with_ranks(|rank, text| format!("{rank}.0 {text}")),
        format!("```\n{FILE}```"),
        empty_cells(&format!("Board,,,\n,{files}\n{numbered},,,,")),
        with_ranks(|_, text| format!(",,{},", empty_cells(text))),
        with_ranks(|_, text| empty_cells(text).replace(',', "\t").trim_end().to_owned()),
        FILE.replace(' ', ";").replacen('.', "", 9),
        in_words([
            "Dragon", "bird", "SUN.", "sabre", "blank", "shiro", "centre",
        ]),
        in_words(["dragón", "pájaro", "sol", "espada", "blanco", "#", "@"]),
        empty_cells(&in_words([
            "Drache", "Vogel", "Sonne", "Schwert", "", "SHIRO", "ANZEN",
        ])),
        in_words(["🐉", "🐦", "☀️", "⚔️", "⬜", "🏯", "⛩️"]).replace(' ', ""),
        in_words(["🐉", "鷲", "☀️", "katana", ".", "#", "⛩️"]),
    ] {
        assert_eq!(text.parse(), Ok(Board::standard()), "{text}");
    }
}

#[test]
fn a_spreadsheet_may_leave_a_whole_rank_or_a_file_at_the_edge_empty() {
    let ranks = [
        ".#D#B#S#KD.",
        ".DBSKDBSKD.",
        "...........",
        ".BSKDBSKDB.",
        ".SKDBSKDBS.",
    ];
    let text = [&ranks[..], &[".....@....."], &ranks[1..], &ranks[..1]].concat();
    let text = text.join("\n");
    let cells = |rank: &str| Vec::from_iter(rank.chars().map(String::from)).join(",");
    let sheet = Vec::from_iter(text.lines().map(cells))
        .join("\n")
        .replace('.', "");
    assert_eq!(sheet.parse::<Board>(), Ok(text.parse().unwrap()));
}

#[test]
fn where_the_meaning_is_in_doubt_the_cause_is_named() {
    let counted_down = with_ranks(|rank, text| format!("{} {text}", 12 - rank));
    check_refused(counted_down, "line 1: these coordinates");
    check_refused(
        format!("{FILE}k j i h g f e d c b a"),
        "line 12: these coordinates",
    );
    check_refused(format!("{FILE}S is a sword"), "line 12 is neither a rank");
    check_refused(with_line(1, "# B #"), "line 1 was taken for a title");
    check_refused(
        with_line(1, "# O # S G . O D # G #"),
        "line 1, square 2: 'O'",
    );
    check_refused(
        in_words(["1", "2", "3", "4", "0", "5", "6"]),
        "line 1, square 1: '2'",
    );
    check_refused(with_line(2, "D . #DIV/0!"), "square 3: '#DIV/0!'");
    check_refused(with_line(2, "D.BSD.SXK.S"), "square 8: 'X'");
    let unknown_emoji = in_words(["🐉", "🐦", "🌞", "🔪", "⬜", "🏯", "⛩"]).replace(' ', "");
    check_refused(unknown_emoji, "line 1, square 5: '🔪'");
    let sheet = FILE.replace(' ', ",");
    check_refused(sheet.replacen("D,.,", "D,", 1), "line 2 has 10 squares");
    check_refused(
        sheet.replace('.', "").replacen(",K,,D", ",K,,,D", 1),
        "line 4 has 12 squares",
    );
    let windows = sheet.bytes().flat_map(|byte| match byte {
        b'K' => b"\xe9p\xe9e".to_vec(),
        _ => vec![byte],
    });
    check_refused(Vec::from_iter(windows), "save it as UTF-8");
    check_refused(utf16(FILE, u16::to_le_bytes), "save it as UTF-8");
    check_refused(FILE.replacen('D', "D\0", 1), "save it as UTF-8");
}

#[test]
fn a_wrong_shape_is_located() {
    check_refused("", "no board was found");
    check_refused("Dear Ann,\nhere is the board.", "no board was found");
    check_refused(
        with_ranks(|_, text| format!("<p>{text}</p>\\ x")),
        "no board was found",
    );
    check_refused(FILE.lines().next().unwrap(), "has 1 rank;");
    check_refused(with_line(4, "."), "line 4 has 1 square;");
    for (gap, blank) in [(" ", "."), ("", "."), (",", "."), (";", "")] {
        let cut = |text: &str| text[..19].replace('.', blank).replace(' ', gap);
        check_refused(with_ranks(|_, text| cut(text)), "has 10 columns");
    }
    for gap in [" ", ","] {
        let wide = with_ranks(|_, text| format!("{text} D").replace(' ', gap));
        check_refused(wide, "has 12 columns");
    }
    check_refused(with_line(4, ""), "has 10 ranks");
    check_refused(with_line(4, ". K . D"), "line 4 has 4 squares");
    check_refused(with_line(2, "D . X"), "line 2, square 3: 'X'");
    let top = FILE.lines().next().unwrap();
    check_refused(format!("\n{FILE}{top}"), "line 13 is a 12th rank");
    check_refused(FILE.repeat(2), "it holds 2 boards");
    let titled = format!("Board 25\n{FILE}\n");
    check_refused(titled.repeat(3), "it holds 3 boards");
}

#[test]
fn misplaced_shiro_and_anzen_are_located() {
    check_refused(with_line(1, "#B#SK.BD.K#"), "line 1: rank 11 has 3 SHIRO");
    check_refused(with_line(11, "#K#DB#KS#B#"), "line 11: rank 1 has 5 SHIRO");
    check_refused(with_line(6, "#....@....."), "line 6: a6 is a SHIRO");
    check_refused(with_line(6, "....@......"), "line 6: e6 is ANZEN");
    check_refused(with_line(6, "..........."), "line 6: f6 must be ANZEN");
}

#[test]
fn wrong_counts_come_with_the_count_of_each_rank() {
    let file = with_line(6, "D....@.....");
    check_refused(&file, "65 symbols and 47 blanks");
    check_refused(&file, "8, 1, 8");
}

#[test]
fn large_and_binary_files_are_refused() {
    let padded = |size: usize| format!("{FILE}{}", "\n".repeat(size - FILE.len()));
    assert!(Board::from_bytes(padded(65_536).as_bytes()).is_ok());
    check_refused(padded(65_537), "over 64 KB");
    assert!(padded(65_537).parse::<Board>().is_err());
    check_refused(b"\x89PNG\r\n", "save it as UTF-8");
    check_refused(b"\xff\xfe#", "save it as UTF-8");
}
