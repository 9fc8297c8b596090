//! `ferry info`.

use ferry_device::Catalog;
use ferry_settings::{Origin, Settings};

use crate::tree::Tree;
use crate::{Fatal, VERSION, warn};

pub(crate) fn text() -> Result<String, Fatal> {
    let tree = Tree::locate()?;
    let settings = Settings::from_env().map_err(|error| Fatal::new(error.to_string()))?;
    settings.warnings().iter().for_each(|warning| warn(warning));
    let list = |names: Vec<String>| if names.is_empty() { "none".to_owned() } else { names.join(", ") };
    let abis = tree.abis().into_iter().map(|abi| format!("{} ({})", abi.name, abi.library));
    let mut lines = vec![
        VERSION.to_owned(),
        format!("Installed in: {}", tree.prefix.display()),
        format!("ABIs: {}", list(abis.collect())),
        format!("Transports: {}", list(tree.plugins().names())),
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
