//! The `ferry` command.

use std::ffi::OsString;

use ferry_settings::{Origin, Settings};

use crate::tree::Tree;
use crate::{Fatal, VERSION, answer, warn};

const HELP: &str = "\
Usage: ferry COMMAND

  info       show the version, the transports and every setting
  run PROGRAM [ARGUMENT...]
             run a program on Ferry, as in: srun ferry run ./solver
  --version  show the version";

/// Runs the command line, whose first word is the program's name.
pub fn run(args: Vec<OsString>) -> Result<u8, Fatal> {
    if args.get(1).is_some_and(|command| command == "run") {
        return crate::substitute::run(&args[2..]);
    }
    let words: Vec<_> = args.iter().skip(1).map(|word| word.to_string_lossy()).collect();
    match words.join(" ").as_str() {
        "info" => answer(info()?),
        "--version" | "-V" => answer(VERSION),
        "" | "help" | "--help" | "-h" => answer(HELP),
        other => Err(Fatal::usage(format!("unknown command {other:?}\n{HELP}"))),
    }
}

fn info() -> Result<String, Fatal> {
    let tree = Tree::locate()?;
    let settings = Settings::from_env().map_err(|error| Fatal::new(error.to_string()))?;
    settings.warnings().iter().for_each(|warning| warn(warning));
    let transports = tree.transports();
    let mut lines = vec![
        VERSION.to_owned(),
        format!("Installed in: {}", tree.prefix.display()),
        format!("Transports: {}", if transports.is_empty() { "none".into() } else { transports.join(", ") }),
    ];
    for entry in settings.entries() {
        let origin = match entry.origin {
            Origin::Default => "default".to_owned(),
            Origin::Variable(_) => "from the environment".to_owned(),
            Origin::Foreign(_) => format!("from {}", settings.quote(entry.name)),
        };
        let value = entry.pretty.map_or(" is unset".to_owned(), |value| format!("={value}"));
        lines.push(format!(
            "\n{}{value} ({origin})\n    {}\n    Takes {}.",
            entry.name, entry.help, entry.expected
        ));
    }
    if !settings.ignored().is_empty() {
        lines.push(format!("\nWithout effect:\n    {}", settings.ignored().join("\n    ")));
    }
    Ok(lines.join("\n"))
}
