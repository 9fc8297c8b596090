//! The kinds of value that a setting can take.

use std::ops::RangeInclusive;

/// What a value is to a program.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Form {
    /// 1 or 0.
    Switch,
    /// A number of bytes.
    Size,
    /// Anything else.
    Text,
}

pub(crate) trait Kind {
    type Value;

    fn form(&self) -> Form {
        Form::Text
    }

    /// Completes "expected ...".
    fn expected(&self) -> String;

    /// Reads text that is trimmed, in lower case and not empty.
    fn parse(&self, text: &str) -> Option<Self::Value>;

    /// The form that is easiest for a program to read.
    fn plain(&self, value: &Self::Value) -> Option<String>;

    /// The form that is easiest for a person to read.
    fn pretty(&self, value: &Self::Value) -> Option<String> {
        self.plain(value)
    }
}

/// On or off.
pub(crate) struct Switch;

impl Kind for Switch {
    type Value = bool;

    fn form(&self) -> Form {
        Form::Switch
    }

    fn expected(&self) -> String {
        "1 or 0 (also yes, no, on, off, true, false)".to_owned()
    }

    fn parse(&self, text: &str) -> Option<bool> {
        match text {
            "1" | "yes" | "on" | "true" => Some(true),
            "0" | "no" | "off" | "false" => Some(false),
            _ => None,
        }
    }

    fn plain(&self, value: &bool) -> Option<String> {
        Some(u8::from(*value).to_string())
    }
}

/// A number of bytes. Every suffix is a power of 1024.
pub(crate) struct Size {
    pub(crate) most: Option<usize>,
}

impl Kind for Size {
    type Value = usize;

    fn form(&self) -> Form {
        Form::Size
    }

    fn expected(&self) -> String {
        let limit = self.most.map(|most| format!(", at most {}", with_suffix(most)));
        format!("a size such as 4096, 64K or 1.5M{}", limit.unwrap_or_default())
    }

    fn parse(&self, text: &str) -> Option<usize> {
        // parse_size can overflow as it rounds a longer number.
        let bytes = match text.bytes().filter(u8::is_ascii_digit).count() {
            ..20 => parse_size::Config::new().with_binary().parse_size(text).ok()?,
            _ => text.parse().ok()?,
        };
        usize::try_from(bytes).ok().filter(|&bytes| self.most.is_none_or(|most| bytes <= most))
    }

    fn plain(&self, value: &usize) -> Option<String> {
        Some(value.to_string())
    }

    fn pretty(&self, value: &usize) -> Option<String> {
        Some(with_suffix(*value))
    }
}

/// Uses the largest suffix that loses nothing, so that the text reads back as the same size.
fn with_suffix(bytes: usize) -> String {
    [(30, 'G'), (20, 'M'), (10, 'K')]
        .into_iter()
        .find(|&(shift, _)| bytes != 0 && bytes.trailing_zeros() >= shift)
        .map_or_else(|| bytes.to_string(), |(shift, suffix)| format!("{}{suffix}", bytes >> shift))
}

/// A range of ports, or a single one.
pub(crate) struct Ports;

impl Kind for Ports {
    type Value = RangeInclusive<u16>;

    fn expected(&self) -> String {
        "a range of ports such as 50000-50999".to_owned()
    }

    fn parse(&self, text: &str) -> Option<Self::Value> {
        let (low, high) = text.split_once(['-', ':']).unwrap_or((text, text));
        Some(low.trim().parse().ok()?..=high.trim().parse().ok()?)
            .filter(|ports| !ports.is_empty() && *ports.start() > 0)
    }

    fn plain(&self, value: &Self::Value) -> Option<String> {
        Some(format!("{}-{}", value.start(), value.end()))
    }
}

/// A number of things.
pub(crate) struct Count {
    pub(crate) least: usize,
}

impl Kind for Count {
    type Value = usize;

    fn expected(&self) -> String {
        self.least.checked_sub(1).map_or("a number".to_owned(), |below| format!("a number above {below}"))
    }

    fn parse(&self, text: &str) -> Option<usize> {
        text.parse().ok().filter(|&count| count >= self.least)
    }

    fn plain(&self, value: &usize) -> Option<String> {
        Some(value.to_string())
    }
}

/// A list of processors' numbers and of ranges of them, in which order counts.
pub(crate) struct Processors;

impl Processors {
    const MOST: usize = 1 << 16;
}

impl Kind for Processors {
    type Value = Vec<usize>;

    fn expected(&self) -> String {
        format!("up to {} processors' numbers, such as 0,2,8-11", Self::MOST)
    }

    fn parse(&self, text: &str) -> Option<Vec<usize>> {
        let mut list = Vec::new();
        for part in text.split(',').filter(|part| !part.trim().is_empty()) {
            let (first, last) = part.split_once('-').unwrap_or((part, part));
            let range = first.trim().parse::<u16>().ok()?..=last.trim().parse().ok()?;
            if range.is_empty() || list.len() + range.len() > Self::MOST {
                return None;
            }
            list.extend(range.map(usize::from));
        }
        (!list.is_empty()).then_some(list)
    }

    fn plain(&self, value: &Vec<usize>) -> Option<String> {
        let runs = value.chunk_by(|a, b| a + 1 == *b).map(|run| match run {
            [first, .., last] => format!("{first}-{last}"),
            _ => run[0].to_string(),
        });
        Some(runs.collect::<Vec<_>>().join(","))
    }
}

/// A list of names, each of which is safe as part of a file name.
pub(crate) struct Names;

impl Kind for Names {
    type Value = Vec<String>;

    fn expected(&self) -> String {
        "names with commas between them, such as shm,tcp".to_owned()
    }

    fn parse(&self, text: &str) -> Option<Vec<String>> {
        let (mut names, mut seen) = (Vec::new(), std::collections::BTreeSet::new());
        for name in text.split(',').map(str::trim).filter(|name| !name.is_empty()) {
            if !name.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"_-".contains(&byte)) {
                return None;
            }
            if seen.insert(name) {
                names.push(name.to_owned());
            }
        }
        (!names.is_empty()).then_some(names)
    }

    fn plain(&self, value: &Vec<String>) -> Option<String> {
        Some(value.join(","))
    }
}

/// A single name.
pub(crate) struct Word;

impl Kind for Word {
    type Value = String;

    fn expected(&self) -> String {
        "a word of letters, digits, - and _".to_owned()
    }

    fn parse(&self, text: &str) -> Option<String> {
        Names.parse(text)?.pop().filter(|word| word == text)
    }

    fn plain(&self, value: &String) -> Option<String> {
        Some(value.clone())
    }
}

/// A kind whose setting may have no value at all.
pub(crate) struct Optional<K>(pub(crate) K);

impl<K: Kind> Kind for Optional<K> {
    type Value = Option<K::Value>;

    fn form(&self) -> Form {
        self.0.form()
    }

    fn expected(&self) -> String {
        self.0.expected()
    }

    fn parse(&self, text: &str) -> Option<Self::Value> {
        self.0.parse(text).map(Some)
    }

    fn plain(&self, value: &Self::Value) -> Option<String> {
        self.0.plain(value.as_ref()?)
    }

    fn pretty(&self, value: &Self::Value) -> Option<String> {
        self.0.pretty(value.as_ref()?)
    }
}
