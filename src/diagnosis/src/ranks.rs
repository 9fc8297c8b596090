//! Sets of ranks, which take little room and few words while they are regular.

use std::fmt;

use serde::{Deserialize, Serialize, Serializer};

/// The runs that are spelt out in a text.
const MOST_SHOWN: usize = 6;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct Run {
    first: u32,
    step: u32,
    count: u32,
}

impl Run {
    fn last(self) -> u32 {
        self.first + self.step * (self.count - 1)
    }
}

/// A set of ranks. It shows as `rank 3` or `ranks 0-7, 9`.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Ranks(Vec<Run>);

impl FromIterator<u32> for Ranks {
    fn from_iter<I: IntoIterator<Item = u32>>(ranks: I) -> Self {
        let mut ranks: Vec<u32> = ranks.into_iter().collect();
        ranks.sort_unstable();
        ranks.dedup();
        let (mut runs, mut rest) = (Vec::new(), &ranks[..]);
        while let Some(&first) = rest.first() {
            let step = rest.get(1).map_or(1, |second| second - first);
            let count = 1 + rest.windows(2).take_while(|pair| pair[1] - pair[0] == step).count();
            // Any two ranks are evenly spaced, and the second may begin a better run.
            let count = if step > 1 && count < 5 { 1 } else { count };
            runs.push(Run { first, step, count: count as u32 });
            rest = &rest[count..];
        }
        Self(runs)
    }
}

impl Ranks {
    /// The ranks, from the lowest up.
    pub fn iter(&self) -> impl Iterator<Item = u32> {
        self.0.iter().flat_map(|run| (0..run.count).map(|index| run.first + index * run.step))
    }

    /// How many they are.
    pub fn count(&self) -> usize {
        self.0.iter().map(|run| run.count as usize).sum()
    }

    /// The number of evenly spaced runs, which is what the set takes room for.
    pub fn runs(&self) -> usize {
        self.0.len()
    }

    /// The set as the subject of a verb, which has these forms for one rank and for several.
    pub(crate) fn doing(&self, one: &str, several: &str) -> String {
        format!("{self} {}", if self.count() == 1 { one } else { several })
    }
}

/// Writes a set as a plain list, for those who read the JSON.
pub(crate) fn listed<S: Serializer>(ranks: &Ranks, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_seq(ranks.iter())
}

impl fmt::Display for Ranks {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(if self.count() == 1 { "rank " } else { "ranks " })?;
        for (index, &run) in self.0.iter().take(MOST_SHOWN).enumerate() {
            write!(out, "{}{}", if index == 0 { "" } else { ", " }, run.first)?;
            match run {
                Run { count: 1, .. } => {}
                Run { step: 1, .. } => write!(out, "-{}", run.last())?,
                Run { first, step, .. } => write!(out, ", {}, ..., {}", first + step, run.last())?,
            }
        }
        match self.0.iter().skip(MOST_SHOWN).map(|run| run.count).sum::<u32>() {
            0 => Ok(()),
            more => write!(out, " and {more} more"),
        }
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;

    #[test]
    fn regular_sets_take_few_words() {
        let text = |ranks: Vec<u32>| Ranks::from_iter(ranks).to_string();
        assert_eq!(text(vec![3]), "rank 3");
        assert_eq!(text(vec![9, 0, 2, 3, 4, 4]), "ranks 0, 2-4, 9");
        assert_eq!(text((1..10_000).step_by(2).collect()), "ranks 1, 3, ..., 9999");
        assert_eq!(text((0..100).map(|it| it * it).collect()), "ranks 0-1, 4, 9, 16, 25, 36 and 93 more");
    }

    #[test]
    fn any_set_comes_back_whole() {
        for seed in 0..500 {
            let mut random = fastrand::Rng::with_seed(seed);
            let set: BTreeSet<u32> = (0..random.u8(..)).map(|_| random.u32(..60) * 3).collect();
            let ranks: Ranks = set.iter().copied().collect();
            assert!(ranks.count() == set.len() && ranks.iter().eq(set), "seed {seed}");
        }
    }
}
