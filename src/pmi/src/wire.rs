//! PMI-1: each message is one line of `key=value` words.
//!
//! Launchers differ in the order of the words and in which they leave out, so reading goes by key.
//! `Display` gives a message's line, with its newline.

use std::fmt;
use std::str::FromStr;

use crate::Error;

/// The longest line that either end reads.
pub const MAX_LINE: usize = 8192;
/// The key under which a launcher publishes its [`Mapping`](crate::Mapping).
pub const MAPPING_KEY: &str = "PMI_process_mapping";
/// With an index after it, the keys under which our mpiexec publishes a mapping that is too long for one value.
pub const MAPPING_PART_KEY: &str = "ferry_mapping_";
/// The key under which our mpiexec publishes the port of a spawned job's parents.
pub const PARENT_KEY: &str = "ferry_parent_port";

/// What a rank says.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "the fields are the protocol's own")]
pub enum Request<'a> {
    /// Says who is calling, on a connection made to `PMI_PORT`.
    Introduce { id: u32 },
    /// Opens the conversation.
    Init { version: u32 },
    /// Asks for the limits on keys and values.
    GetMaxes,
    /// Asks for the name of the job's key-value space.
    GetSpace,
    /// Asks which program of `A : B` this is.
    GetAppnum,
    /// Asks how many processes could usefully run.
    GetUniverseSize,
    /// Publishes a value at the next barrier.
    Put { space: &'a str, key: &'a str, value: &'a str },
    /// Waits for all ranks.
    Barrier,
    /// Fetches a value.
    Get { space: &'a str, key: &'a str },
    /// Ends the conversation.
    Finalize,
    /// Ends the job. It has no reply.
    Abort { code: i32 },
    /// Ferry's extension: whether an exit now would be a failure. It has no reply.
    SetActive(bool),
    /// Ferry's extension: part of what a rank says of its state, in hex. It has no reply.
    Tell { digits: &'a str, more: bool },
}

/// What a launcher answers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "the fields are the protocol's own")]
pub enum Reply<'a> {
    /// Answers `Introduce`. Three of `Set` follow.
    Introduced,
    /// Stands in for the variables `PMI_RANK` and `PMI_SIZE`.
    Set { rank: Option<u32>, size: Option<u32> },
    /// Answers `Init`, and says whether Ferry's extensions are welcome.
    Init { extended: bool },
    /// The limits, each of which counts a terminating zero.
    Maxes { space: usize, key: usize, value: usize },
    /// The name of the key-value space.
    Space(&'a str),
    /// The program's index, if known.
    Appnum(Option<u32>),
    /// The size of the universe, if known.
    UniverseSize(Option<u32>),
    /// The value was stored.
    Put,
    /// All ranks have arrived.
    Barrier,
    /// The value, if there is one.
    Get(Option<&'a str>),
    /// Answers `Finalize`.
    Finalized,
    /// Ferry's extension: a question in hex, to a rank that has used `Tell`. It may come at any time.
    Ask(&'a str),
}

#[derive(Clone, Copy)]
struct Words<'a>(&'a str);

impl<'a> Words<'a> {
    fn text(self, key: &str) -> Option<&'a str> {
        self.0.split_ascii_whitespace().find_map(|word| word.strip_prefix(key)?.strip_prefix('='))
    }

    fn number<T: FromStr>(self, key: &str) -> Option<T> {
        self.text(key)?.parse().ok()
    }

    fn decode<T>(line: &'a [u8], decode: fn(Self) -> Option<T>) -> Result<T, Error> {
        let message = str::from_utf8(line).ok().map(Self).and_then(decode);
        message
            .ok_or_else(|| Error::Protocol(String::from_utf8_lossy(line).trim().chars().take(100).collect()))
    }
}

impl<'a> Request<'a> {
    /// Reads one line.
    pub fn parse(line: &'a [u8]) -> Result<Self, Error> {
        Words::decode(line, |words| {
            Some(match words.text("cmd")? {
                "initack" => Self::Introduce { id: words.number("pmiid")? },
                "init" => Self::Init { version: words.number("pmi_version")? },
                "get_maxes" => Self::GetMaxes,
                "get_my_kvsname" => Self::GetSpace,
                "get_appnum" => Self::GetAppnum,
                "get_universe_size" => Self::GetUniverseSize,
                "put" => Self::Put {
                    space: words.text("kvsname")?,
                    key: words.text("key")?,
                    value: words.text("value")?,
                },
                "barrier_in" => Self::Barrier,
                "get" => Self::Get { space: words.text("kvsname")?, key: words.text("key")? },
                "finalize" => Self::Finalize,
                "abort" => Self::Abort { code: words.number("exitcode")? },
                "ferry_set_active" => Self::SetActive(words.number::<u8>("active")? != 0),
                "ferry_tell" => {
                    Self::Tell { digits: words.text("digits")?, more: words.number::<u8>("more")? != 0 }
                }
                _ => return None,
            })
        })
    }
}

impl fmt::Display for Request<'_> {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Introduce { id } => writeln!(out, "cmd=initack pmiid={id}"),
            // Slurm scans this line in exactly this form.
            Self::Init { version } => writeln!(out, "cmd=init pmi_version={version} pmi_subversion=1"),
            Self::GetMaxes => writeln!(out, "cmd=get_maxes"),
            Self::GetSpace => writeln!(out, "cmd=get_my_kvsname"),
            Self::GetAppnum => writeln!(out, "cmd=get_appnum"),
            Self::GetUniverseSize => writeln!(out, "cmd=get_universe_size"),
            Self::Put { space, key, value } => {
                writeln!(out, "cmd=put kvsname={space} key={key} value={value}")
            }
            Self::Barrier => writeln!(out, "cmd=barrier_in"),
            Self::Get { space, key } => writeln!(out, "cmd=get kvsname={space} key={key}"),
            Self::Finalize => writeln!(out, "cmd=finalize"),
            Self::Abort { code } => writeln!(out, "cmd=abort exitcode={code}"),
            Self::SetActive(active) => writeln!(out, "cmd=ferry_set_active active={}", u8::from(active)),
            Self::Tell { digits, more } => {
                writeln!(out, "cmd=ferry_tell more={} digits={digits}", u8::from(more))
            }
        }
    }
}

impl<'a> Reply<'a> {
    /// Reads one line. A refusal is an error, except that of a `Get`.
    pub fn parse(line: &'a [u8]) -> Result<Self, Error> {
        Words::decode(line, |words| {
            let refused = words.text("rc").is_some_and(|code| code != "0");
            Some(match words.text("cmd")? {
                "get_result" => Self::Get(words.text("value").filter(|_| !refused)),
                _ if refused => return None,
                "initack" => Self::Introduced,
                "set" => Self::Set { rank: words.number("rank"), size: words.number("size") },
                "response_to_init" => Self::Init { extended: words.text("ferry") == Some("1") },
                "maxes" => Self::Maxes {
                    space: words.number("kvsname_max")?,
                    key: words.number("keylen_max")?,
                    value: words.number("vallen_max")?,
                },
                "my_kvsname" => Self::Space(words.text("kvsname")?),
                "appnum" => Self::Appnum(words.number("appnum")),
                "universe_size" => Self::UniverseSize(words.number("size")),
                "put_result" => Self::Put,
                "barrier_out" => Self::Barrier,
                "finalize_ack" => Self::Finalized,
                "ferry_ask" => Self::Ask(words.text("digits")?),
                _ => return None,
            })
        })
    }
}

impl fmt::Display for Reply<'_> {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let known = |number: Option<u32>| number.map_or(-1, i64::from);
        match *self {
            Self::Introduced => writeln!(out, "cmd=initack"),
            Self::Set { rank, size } => writeln!(out, "cmd=set rank={} size={}", known(rank), known(size)),
            Self::Init { extended } => writeln!(
                out,
                "cmd=response_to_init pmi_version=1 pmi_subversion=1 rc=0 ferry={}",
                u8::from(extended)
            ),
            Self::Maxes { space, key, value } => {
                writeln!(out, "cmd=maxes rc=0 kvsname_max={space} keylen_max={key} vallen_max={value}")
            }
            Self::Space(space) => writeln!(out, "cmd=my_kvsname rc=0 kvsname={space}"),
            Self::Appnum(appnum) => writeln!(out, "cmd=appnum rc=0 appnum={}", known(appnum)),
            Self::UniverseSize(size) => writeln!(out, "cmd=universe_size rc=0 size={}", known(size)),
            Self::Put => writeln!(out, "cmd=put_result rc=0"),
            Self::Barrier => writeln!(out, "cmd=barrier_out rc=0"),
            Self::Get(Some(value)) => writeln!(out, "cmd=get_result rc=0 value={value}"),
            Self::Get(None) => writeln!(out, "cmd=get_result rc=-1 msg=key_not_found value=unknown"),
            Self::Finalized => writeln!(out, "cmd=finalize_ack rc=0"),
            Self::Ask(digits) => writeln!(out, "cmd=ferry_ask digits={digits}"),
        }
    }
}
