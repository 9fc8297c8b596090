//! mpiexec's completion, in each shell's language.

use std::borrow::Cow;

use ferry_tools::mpiexec::{Description, descriptions};

/// What completes an operand, by how its name begins: an action of bash, of zsh, and of fish.
const OPERANDS: [(&str, [&str; 3]); 4] = [
    ("FILE", ["file", "_files", "__fish_complete_path"]),
    ("FOLDER", ["directory", "_directories", "__fish_complete_directories"]),
    ("HOST", ["hostname", "_hosts", "__fish_print_hostnames"]),
    ("COMMAND", ["command", "_command_names", "__fish_complete_command"]),
];

fn actions(operand: &str) -> Option<[&'static str; 3]> {
    OPERANDS.iter().find(|(name, _)| operand.starts_with(name)).map(|&(_, actions)| actions)
}

fn each_name() -> impl Iterator<Item = (&'static str, Description)> {
    descriptions().flat_map(|option| option.names.iter().map(move |&name| (name, option)))
}

fn quote(text: &str) -> Cow<'_, str> {
    shlex::try_quote(text).expect("the table has no null byte")
}

pub(crate) fn bash(program: &str) -> String {
    let names: Vec<_> = each_name().map(|(name, _)| name).collect();
    let arms = descriptions().filter(|option| !option.operands.is_empty()).map(|option| {
        let action = actions(option.operands).map(|[action, ..]| format!("actions=(-A {action})"));
        format!("    {}) {} ;;\n", option.names.join(" | "), action.as_deref().unwrap_or("return"))
    });
    format!(
        r#"_ferry_{program}() {{
    local actions=(-A file -A command)
    [[ $2 != -* ]] || actions=(-W "{names}")
    case $3 in
{arms}    esac
    mapfile -t COMPREPLY < <(compgen "${{actions[@]}}" -- "$2")
}}
complete -o filenames -F _ferry_{program} {program}
"#,
        names = names.join(" "),
        arms = arms.collect::<String>(),
    )
}

pub(crate) fn zsh(program: &str) -> String {
    let escape = |text: &str| text.replace(':', r"\:").replace(']', r"\]");
    let rules = each_name().map(|(name, option)| {
        let operands = option.operands.split_whitespace().map(|operand| {
            format!(":{}:{}", escape(operand), actions(operand).map_or(" ", |[_, action, _]| action))
        });
        let rule = format!("*{name}[{}]{}", escape(option.help), operands.collect::<String>());
        format!("    {} \\\n", quote(&rule))
    });
    format!(
        "#compdef {program}\n_arguments \\\n{}    '(-):program:_command_names -e' '*:argument:_files'\n",
        rules.collect::<String>()
    )
}

pub(crate) fn fish(program: &str) -> String {
    let rules = each_name().map(|(name, option)| {
        let style = if name.starts_with("--") { "-l" } else { "-o" };
        let operand = match actions(option.operands) {
            Some([.., action]) => format!(" -x -a '({action})'"),
            None if option.operands.is_empty() => String::new(),
            None => " -x".into(),
        };
        let name = name.trim_start_matches('-');
        format!("complete -c {program} {style} {name}{operand} -d {}\n", quote(option.help))
    });
    rules.collect()
}
