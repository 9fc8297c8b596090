//! Error codes: what the application gets back, and can ask about later.

use std::collections::VecDeque;

use bstr::BString;

use crate::{Class, Result};

/// The latest errors whose texts can still be had from their codes.
const REMEMBERED: usize = 100;

/// An error code, before an ABI gives it a number.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Code {
    /// `MPI_SUCCESS`.
    Success,
    /// A standard class.
    Standard {
        /// The class.
        class: Class,
        /// The serial number of the text of one error, or zero for the class itself.
        detail: u32,
    },
    /// A class or a code that the application has added, counted from zero.
    Added(u32),
    /// A number that is no code at all.
    Stray(i32),
}

impl From<Class> for Code {
    fn from(class: Class) -> Self {
        Self::Standard { class, detail: 0 }
    }
}

impl Code {
    /// Serial numbers of texts run from 1 to this, so that they fit below every ABI's last code that
    /// leaves room for them at all.
    pub const LAST_DETAIL: u32 = 126;

    pub(super) fn standard_class(self) -> Option<Class> {
        if let Self::Standard { class, .. } = self { Some(class) } else { None }
    }
}

struct Added {
    /// `None` for a class.
    class: Option<Code>,
    text: Option<BString>,
}

/// The texts of recent errors, and the classes and codes that the application has added.
#[derive(Default)]
pub struct Codes {
    recent: VecDeque<(Code, String)>,
    last_detail: u32,
    added: Vec<Option<Added>>,
}

impl Codes {
    /// A code under which a text can be looked up for a while.
    pub(crate) fn remember(&mut self, code: Code, text: String) -> Code {
        // Programs compare this one with the class itself.
        let Code::Standard { class, detail: 0 } = code else { return code };
        if class == Class::InStatus {
            return code;
        }
        self.last_detail = self.last_detail % Code::LAST_DETAIL + 1;
        let code = Code::Standard { class, detail: self.last_detail };
        self.recent.truncate(REMEMBERED - 1);
        self.recent.push_front((code, text));
        code
    }

    fn added(&self, code: Code) -> Result<(usize, &Added)> {
        let Code::Added(index) = code else {
            return Err(error!(Arg, "this error code was not added by the program"));
        };
        let added = self.added.get(index as usize).and_then(Option::as_ref);
        Ok((
            index as usize,
            added.ok_or_else(|| error!(Arg, "this error code was never added, or has been removed"))?,
        ))
    }

    /// The class of a code.
    pub fn class_of(&self, code: Code) -> Result<Code> {
        match code {
            Code::Success => Ok(code),
            Code::Standard { class, .. } => Ok(class.into()),
            Code::Added(_) => Ok(self.added(code)?.1.class.unwrap_or(code)),
            Code::Stray(number) => Err(error!(Arg, "{number} is not an error code")),
        }
    }

    /// What a code means.
    pub fn describe(&self, code: Code) -> Result<BString> {
        match code {
            Code::Success => Ok("no error".into()),
            Code::Standard { class, .. } => {
                Ok(match self.recent.iter().find(|(recent, _)| *recent == code) {
                    Some((_, text)) => text.as_str().into(),
                    None => format!("{} ({})", class.meaning(), Class::NAMES[class as usize]).into(),
                })
            }
            Code::Added(_) => Ok(self.added(code)?.1.text.clone().unwrap_or_default()),
            Code::Stray(number) => Err(error!(Arg, "{number} is not an error code")),
        }
    }

    /// Adds a code to a class, or with `None`, a class.
    pub fn add(&mut self, class: Option<Code>) -> Result<Code> {
        if let Some(class) = class
            && self.class_of(class)? != class
        {
            return Err(error!(Arg, "errorclass is an error code, not a class"));
        }
        self.added.push(Some(Added { class, text: None }));
        Ok(Code::Added(self.added.len() as u32 - 1))
    }

    /// Removes an added class or code, which has no text and, if a class, no codes.
    pub fn remove(&mut self, code: Code, is_class: bool) -> Result<()> {
        let (index, added) = self.added(code)?;
        if added.class.is_none() != is_class {
            return Err(error!(
                Arg,
                "this is an error {}",
                if is_class { "code, not a class" } else { "class, not a code" }
            ));
        }
        if added.text.is_some() || self.added.iter().flatten().any(|other| other.class == Some(code)) {
            return Err(error!(Arg, "its error string and its error codes must be removed first"));
        }
        self.added[index] = None;
        while self.added.pop_if(|last| last.is_none()).is_some() {}
        Ok(())
    }

    /// Sets or removes the text of an added class or code.
    pub fn set_text(&mut self, code: Code, text: Option<BString>) -> Result<()> {
        let (index, added) = self.added(code)?;
        if text.is_none() && added.text.is_none() {
            return Err(error!(Arg, "this error code has no string"));
        }
        self.added[index] = Some(Added { class: added.class, text });
        Ok(())
    }

    /// The highest class that the application has added, for `MPI_LASTUSEDCODE`.
    pub fn last_added_class(&self) -> Option<Code> {
        let index =
            self.added.iter().rposition(|added| added.as_ref().is_some_and(|added| added.class.is_none()))?;
        Some(Code::Added(index as u32))
    }
}
