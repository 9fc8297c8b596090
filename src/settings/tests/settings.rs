//! Values as people type them, mistakes, and the manual's table.

use ferry_settings::{Error, FOREIGN, NEEDLESS, Origin, Settings};

fn with(name: &str, value: &str) -> Result<Settings, Error> {
    Settings::from_vars([(name, value)])
}

#[test]
fn sizes_read_as_people_type_them() {
    let cases = [("0", 0), ("64K", 64 << 10), (" 64 kb\r", 64 << 10), ("1.5m", 3 << 19), ("2GiB", 2 << 30)];
    for (text, bytes) in cases {
        assert_eq!(with("FERRY_UNEXPECTED_LIMIT", text).unwrap().unexpected_limit, bytes, "{text:?}");
    }
    assert_eq!(with("FERRY_EAGER_LIMIT", "8M").unwrap().eager_limit, Some(8 << 20));
}

#[test]
fn lists_and_switches_ignore_case_and_blanks() {
    assert_eq!(with("FERRY_TRANSPORTS", " SHM, tcp,shm,\r").unwrap().transports.unwrap(), ["shm", "tcp"]);
    assert!(with("FERRY_DEBUG", "Yes\r\n").unwrap().debug);
    assert!(!with("FERRY_DEBUG", "OFF").unwrap().debug);
}

#[test]
fn an_empty_value_is_unset() {
    for entry in Settings::default().entries() {
        assert!(with(entry.name, " \r").unwrap().entries().eq(Settings::default().entries()));
    }
}

#[test]
fn a_bad_value_is_named() {
    assert_eq!(
        with("FERRY_EAGER_LIMIT", "9M").unwrap_err().to_string(),
        "FERRY_EAGER_LIMIT=\"9M\" is not valid: expected a size such as 4096, 64K or 1.5M, at most 8M"
    );
    for text in ["-1", "K", "12Q", "1.2.3", "99999999999999999999", "64K 2"] {
        assert_eq!(with("FERRY_UNEXPECTED_LIMIT", text).unwrap_err().value, text);
    }
    for text in [",", "../tcp", "shm tcp"] {
        assert_eq!(with("FERRY_TRANSPORTS", text).unwrap_err().value, text);
    }
    assert_eq!(with("FERRY_DEBUG", "maybe").unwrap_err().variable, "FERRY_DEBUG");
}

#[test]
fn a_misspelt_variable_gets_a_suggestion() {
    let cases = [
        ("FERRY_TRANSPORT", "FERRY_TRANSPORTS"),
        ("ferry_debug", "FERRY_DEBUG"),
        ("FERRY_EAGER", "FERRY_EAGER_LIMIT"),
    ];
    for (typed, meant) in cases {
        let expected = format!("{typed} is not a setting; the nearest is {meant}");
        assert_eq!(with(typed, "1").unwrap().warnings(), [expected]);
    }
    assert!(with("PMI_FD", "3").unwrap().warnings().is_empty());
}

#[test]
fn entries_read_back_as_the_same_values() {
    let mut random = fastrand::Rng::with_seed(1);
    for _ in 0..1000 {
        let bytes = random.usize(..5000) << random.u32(..40);
        let settings = Settings { unexpected_limit: bytes, ..Settings::default() };
        let entry = settings.entries().find(|entry| entry.name == "FERRY_UNEXPECTED_LIMIT").unwrap();
        for text in [entry.value.unwrap(), entry.pretty.unwrap()] {
            let again = with(entry.name, &text).unwrap();
            assert_eq!(again.unexpected_limit, bytes);
            assert!(again.entries().any(|read| read.origin == Origin::Variable(entry.name)));
        }
    }
}

/// `scripts/regenerate` rewrites the table.
#[test]
fn the_manual_is_current() {
    const HEAD: &str = "| Variable | Default | Value | Meaning |\n|---|---|---|---|\n";
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/../../docs/settings.md");
    let page = std::fs::read_to_string(path).unwrap();
    let mut fresh = page.split_once(HEAD).unwrap().0.to_owned() + HEAD;
    for entry in Settings::default().entries() {
        let default = entry.pretty.map_or("unset".to_owned(), |value| format!("`{value}`"));
        fresh += &format!("| `{}` | {default} | {} | {} |\n", entry.name, entry.expected, entry.help);
    }
    fresh += "\n### Followed from other MPIs\n\n| Variable | Sets |\n|---|---|\n";
    fresh.extend(FOREIGN.iter().map(|it| format!("| `{}` | {} |\n", it.name, it.effect)));
    fresh += "\n### Needless in Ferry\n\n| Variable | Why |\n|---|---|\n";
    fresh.extend(NEEDLESS.iter().map(|(name, reason)| format!("| `{name}` | {reason} |\n")));
    if std::env::var_os("FERRY_REGENERATE").is_some() {
        std::fs::write(path, fresh).unwrap();
    } else {
        assert_eq!(page, fresh, "docs/settings.md is stale: run scripts/regenerate");
    }
}
