//! The hosts that a scheduler has given to the job.

use std::path::Path;

use super::hosts::{self, Host, count};
use crate::Fatal;

const MOST_HOSTS: usize = 1 << 20;

fn variable(name: &str) -> Option<String> {
    std::env::var(name).ok().filter(|value| !value.trim().is_empty())
}

pub(super) fn is_slurm() -> bool {
    variable("SLURM_JOB_ID").is_some() && variable("SLURM_JOB_NODELIST").is_some()
}

/// Empty outside an allocation.
pub(super) fn hosts() -> Result<Vec<Host>, Fatal> {
    let unreadable =
        |scheduler, problem| Fatal::new(format!("cannot read {scheduler}'s allocation: {problem}"));
    if let Some(nodes) = variable("SLURM_JOB_NODELIST").filter(|_| is_slurm()) {
        let counts = ["SLURM_TASKS_PER_NODE", "SLURM_JOB_CPUS_PER_NODE"].map(variable);
        slurm(&nodes, counts.iter().flatten().map(String::as_str))
            .map_err(|problem| unreadable("Slurm", problem))
    } else if let Some(file) = variable("PBS_NODEFILE") {
        hosts::read_file(Path::new(&file))
    } else if let Some(pairs) = variable("LSB_MCPU_HOSTS") {
        lsf(&pairs).map_err(|problem| unreadable("LSF", problem))
    } else {
        Ok(Vec::new())
    }
}

/// `a 4 b 2`.
pub(super) fn lsf(pairs: &str) -> Result<Vec<Host>, String> {
    let words: Vec<&str> = pairs.split_whitespace().collect();
    words.chunks(2).map(|pair| Host::new(pair[0], count(pair.get(1).unwrap_or(&""))?)).collect()
}

/// Takes the first list of counts that covers the nodes; inside a step, Slurm's count of tasks may not.
pub(super) fn slurm<'a>(nodes: &str, counts: impl Iterator<Item = &'a str>) -> Result<Vec<Host>, String> {
    let mut names = Vec::new();
    let mut in_brackets = false;
    let ends_pattern = |letter| {
        in_brackets = letter == '[' || (in_brackets && letter != ']');
        letter == ',' && !in_brackets
    };
    for pattern in nodes.trim().split(ends_pattern) {
        expand(pattern, &mut names)?;
    }
    let slots = counts.filter_map(repeats).find(|slots| slots.len() == names.len());
    let slots = slots.unwrap_or_else(|| vec![1; names.len()]);
    Ok(names.into_iter().zip(slots).map(|(name, slots)| Host { name, slots }).collect())
}

/// `rack[1-2]n[08-10,15]`.
fn expand(pattern: &str, names: &mut Vec<String>) -> Result<(), String> {
    if names.len() == MOST_HOSTS || pattern.matches('[').count() > 16 {
        return Err(format!("it has more than {MOST_HOSTS} nodes"));
    }
    let Some((before, rest)) = pattern.split_once('[') else {
        names.push(Host::new(pattern, 1)?.name);
        return Ok(());
    };
    let malformed = || format!("{pattern:?} is not a list of nodes");
    let (ranges, after) = rest.split_once(']').ok_or_else(malformed)?;
    for range in ranges.split(',') {
        let (first, last) = range.split_once('-').unwrap_or((range, range));
        let (width, ends) = (first.len(), first.parse::<u32>().ok().zip(last.parse().ok()));
        let (first, last) = ends.filter(|(first, last)| first <= last && width < 20).ok_or_else(malformed)?;
        (first..=last).try_for_each(|number| expand(&format!("{before}{number:0width$}{after}"), names))?;
    }
    Ok(())
}

/// `4(x2),1`.
fn repeats(text: &str) -> Option<Vec<u32>> {
    let mut slots = Vec::new();
    for part in text.split(',') {
        let (each, times) = part.strip_suffix(')').map_or(Some((part, "1")), |part| part.split_once("(x"))?;
        let total = Some(slots.len() + count(times).ok()? as usize).filter(|&total| total <= MOST_HOSTS)?;
        slots.resize(total, count(each).ok()?);
    }
    Some(slots)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::mpiexec::hosts::describe;

    #[test]
    fn slurms_lists_are_expanded() {
        let hosts = slurm("n[08-10,7],r[1-2]c[1]-ib,login", ["1", "4(x5),2,1"].into_iter()).unwrap();
        assert_eq!(describe(&hosts), "n08*4 n09*4 n10*4 n7*4 r1c1-ib*4 r2c1-ib*2 login*1");
        for nodes in ["n[1-", "n[3-1]", "n[a]", "n[0-4000000000]", "-n"] {
            assert!(slurm(nodes, std::iter::empty()).is_err(), "{nodes}");
        }
    }

    #[test]
    fn lsf_gives_pairs() {
        assert_eq!(describe(&lsf("a 4 b 2 ").unwrap()), "a*4 b*2");
        assert!(lsf("a 4 b").is_err());
    }
}
