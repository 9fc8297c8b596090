//! Hosts as users name them: in a list, or in a file of Hydra's dialect or Open MPI's.

use std::fs::File;
use std::io::Read;
use std::net::{IpAddr, Ipv6Addr, UdpSocket};
use std::path::Path;

use serde::{Deserialize, Serialize};

use crate::Fatal;

/// Room for a long line for each of a million ranks.
const LARGEST_FILE: u64 = 64 << 20;
const LONGEST_NAME: usize = 255;

/// One entry of a list or a file. A host may have several.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Host {
    /// Perhaps with `USER@` in front. No program can take it for an option, and no shell for syntax.
    pub(super) name: String,
    /// How many ranks it takes at its turn.
    pub(super) slots: u32,
}

impl Host {
    pub(super) fn new(name: &str, slots: u32) -> Result<Self, String> {
        let is_word = |text: &str, marks: &str| {
            text.starts_with(|first: char| first.is_ascii_alphanumeric() || first == '_')
                && text.chars().all(|letter| letter.is_ascii_alphanumeric() || marks.contains(letter))
        };
        let (user, host) = name.split_once('@').map_or((None, name), |(user, host)| (Some(user), host));
        let is_host = is_word(host, "._-") || host.parse::<Ipv6Addr>().is_ok();
        match is_host && user.is_none_or(|user| is_word(user, "._-")) && name.len() <= LONGEST_NAME {
            true => Ok(Self { name: name.to_owned(), slots }),
            false => Err(format!("{:?} is not a host name", excerpt(name))),
        }
    }

    pub(super) fn here(slots: u32) -> Self {
        Self { name: "localhost".to_owned(), slots }
    }

    /// `NAME`, `NAME:SLOTS`, or an IPv6 address, which needs brackets before `:SLOTS`.
    fn parse(text: &str) -> Result<Self, String> {
        let (name, slots) = match text.rsplit_once(':') {
            Some((name, slots)) if !name.contains(':') || name.ends_with(']') => (name.trim(), count(slots)?),
            _ => (text, 1),
        };
        Self::new(name.strip_prefix('[').and_then(|name| name.strip_suffix(']')).unwrap_or(name), slots)
    }

    /// Whether it is the host that we run on. No name is looked up: an alias is reached like any other host.
    pub(super) fn is_here(&self) -> bool {
        if let Ok(address) = self.name.parse::<IpAddr>() {
            return UdpSocket::bind((address, 0)).is_ok();
        }
        let (name, ours) = (self.name.to_ascii_lowercase(), own_name().to_ascii_lowercase());
        let is_short_for = |short: &str, long: &str| long.split('.').next() == Some(short);
        ["localhost", &ours].contains(&name.as_str())
            || is_short_for(&name, &ours)
            || is_short_for(&ours, &name)
            || std::env::var("SLURMD_NODENAME").is_ok_and(|node| node.eq_ignore_ascii_case(&name))
    }
}

pub(super) fn own_name() -> String {
    rustix::system::uname().nodename().to_string_lossy().into_owned()
}

pub(super) fn count(text: &str) -> Result<u32, String> {
    let number = text.trim().parse().ok().filter(|&number| number > 0);
    number.ok_or_else(|| format!("{:?} is not a number of ranks, from 1", excerpt(text)))
}

fn excerpt(text: &str) -> &str {
    &text[..text.floor_char_boundary(60)]
}

/// `a,b:4`.
pub(super) fn parse_list(text: &str) -> Result<Vec<Host>, String> {
    let entries = text.split(',').map(str::trim).filter(|entry| !entry.is_empty());
    let hosts: Vec<Host> = entries.map(Host::parse).collect::<Result<_, _>>()?;
    if hosts.is_empty() { Err("no host is named".to_owned()) } else { Ok(hosts) }
}

pub(super) fn read_file(path: &Path) -> Result<Vec<Host>, Fatal> {
    let mut hosts = Vec::new();
    for_each_line(path, |line| {
        hosts.extend(parse_line(line)?);
        Ok(())
    })?;
    if hosts.is_empty() { Err(Fatal::usage(format!("{} names no host", path.display()))) } else { Ok(hosts) }
}

/// Reads a file that a person wrote, and gives a problem its line's number.
pub(super) fn for_each_line(
    path: &Path,
    mut take: impl FnMut(&str) -> Result<(), String>,
) -> Result<(), Fatal> {
    let (mut bytes, name) = (Vec::new(), path.display());
    File::open(path)
        .and_then(|file| file.take(LARGEST_FILE + 1).read_to_end(&mut bytes))
        .map_err(|error| Fatal::usage(format!("cannot read {name}: {error}")))?;
    if bytes.len() as u64 > LARGEST_FILE {
        return Err(Fatal::usage(format!("{name} is larger than {} MiB", LARGEST_FILE >> 20)));
    }
    let (text, ..) = encoding_rs::UTF_8.decode(&bytes);
    for (number, line) in (1..).zip(text.lines().flat_map(|line| line.split('\r'))) {
        take(line).map_err(|problem| Fatal::usage(format!("{name}, line {number}: {problem}")))?;
    }
    Ok(())
}

/// `NAME[:SLOTS] [KEY=VALUE...] [# comment]`.
fn parse_line(line: &str) -> Result<Option<Host>, String> {
    let mut line = line.split('#').next().unwrap_or_default().to_owned();
    for mark in ["=", ":"] {
        line = line.split(mark).map(str::trim).collect::<Vec<_>>().join(mark);
    }
    let mut words = line.split_whitespace();
    let Some(first) = words.next() else { return Ok(None) };
    let (mut host, mut slots, mut most) = (Host::parse(first)?, None, None);
    for word in words {
        let (key, value) = word.split_once('=').unwrap_or_default();
        match key.to_ascii_lowercase().replace('-', "_").as_str() {
            "slots" | "cpu" | "count" => slots = Some(count(value)?),
            "max_slots" => most = Some(count(value)?),
            "user" | "username" => host = Host::new(&format!("{value}@{}", host.name), host.slots)?,
            // Ferry finds the interface, and binds ranks, by itself.
            "ifhn" | "binding" => {}
            _ => {
                return Err(format!(
                    "{:?} has no place after a host; write one host a line, as NAME, NAME:4 or NAME slots=4",
                    excerpt(word)
                ));
            }
        }
    }
    host.slots = slots.or(most).unwrap_or(host.slots);
    Ok(Some(host))
}

#[cfg(test)]
pub(super) fn describe(hosts: &[Host]) -> String {
    hosts.iter().map(|host| format!("{}*{}", host.name, host.slots)).collect::<Vec<_>>().join(" ")
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(bytes: &[u8]) -> Result<String, String> {
        let file = tempfile::NamedTempFile::new().unwrap();
        std::fs::write(&file, bytes).unwrap();
        read_file(file.path()).map(|hosts| describe(&hosts)).map_err(|fatal| fatal.message)
    }

    #[test]
    fn both_dialects_read_however_they_were_saved() {
        let text = "# rack 1\n\na:2 ifhn=a-ib\n\tb  SLOTS = 3 max-slots=8 # new\nc user=kim\nd max_slots=4\n[::2] : 5\nfe80::1";
        let utf16 = format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect();
        let texts = [text.replace('\n', "\r\n"), text.replace('\n', "\r"), format!("\u{feff}{text}\n\n")];
        for bytes in texts.map(String::into_bytes).into_iter().chain([utf16]) {
            assert_eq!(read(&bytes).unwrap(), "a*2 b*3 kim@c*1 d*4 ::2*5 fe80::1*1");
        }
    }

    #[test]
    fn a_bad_line_is_named_by_number() {
        for line in ["b:0", "b:two", "b slots=", "b slot=2", "b c", "b,c", "-oProxyCommand=x", "b user=-l"] {
            let problem = read(format!("a\r\n\r\n{line}\r\n").as_bytes()).unwrap_err();
            assert!(problem.contains(", line 3: "), "{problem}");
        }
        assert!(read(b"# none\n").unwrap_err().contains("names no host"));
        assert!(read_file(Path::new("/dev/zero")).unwrap_err().message.contains("larger than"));
    }

    #[test]
    fn no_name_is_an_option_or_shell_syntax() {
        let (mut random, letters) = (fastrand::Rng::with_seed(5), b"ab1-@:[]=;$`' ._/\\");
        for _ in 0..20_000 {
            let text: String =
                (0..random.usize(..8)).map(|_| char::from(*random.choice(letters).unwrap())).collect();
            let hosts = parse_list(&text).unwrap_or_default().into_iter();
            for Host { name, .. } in hosts.chain(parse_line(&text).unwrap_or_default()) {
                assert!(name.split('@').all(|part| !part.is_empty() && !part.starts_with('-')), "{name}");
                assert!(!name.contains(|letter| "[]=;$`' /\\".contains(letter)), "{name}");
            }
        }
    }
}
