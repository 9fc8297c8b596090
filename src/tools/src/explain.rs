//! Words the report of a deadlock that a job's ranks have found among themselves. Rank 0 runs it.

use std::io::{self, Read};

use ferry_diagnosis::{Account, Case, Picture, Rank};

use crate::symbols::Symbols;
use crate::{Fatal, warn};

pub(crate) fn run() -> Result<u8, Fatal> {
    let mut bytes = Vec::new();
    io::stdin().read_to_end(&mut bytes)?;
    let unreadable = |_| Fatal::usage(format!("{} is for the ranks of this version of Ferry", Case::COMMAND));
    let Case { accounts, spared } = postcard::from_bytes(&bytes).map_err(unreadable)?;
    let (mut picture, mut symbols) = (Picture::new(accounts.len() as u32), Symbols::default());
    for Account { rank, host, mut snapshot } in accounts {
        let (call, callers) = symbols.explain(std::mem::take(&mut snapshot.stack));
        let state = snapshot.state();
        picture.add(Rank { rank, state, host, call, callers, snapshot: Some(snapshot), ..Rank::default() });
    }
    picture.deadlock_report(spared).lines().for_each(warn);
    Ok(0)
}
