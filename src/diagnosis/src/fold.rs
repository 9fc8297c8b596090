//! Folds the ranks that are described alike into one entry, also where each waits for its own neighbour.

use std::cmp::Reverse;
use std::collections::HashMap;

/// Stands for a slot in a text. No name from C can hold it.
const GAP: char = '\0';
/// Fewer ranks than this are clearer one by one than under a formula.
const FEWEST_FOR_FORMULA: usize = 4;
/// Past this many entries, those of one text that fit no common formula become one.
const MOST_VARIANTS: usize = 4;

/// A number in a text.
#[derive(Clone, Copy)]
pub(crate) enum Slot {
    Rank(u32),
    Tag(i32),
    /// Ranks are never kept apart for its sake.
    Bytes(u64),
}

impl Slot {
    fn value(self) -> i64 {
        match self {
            Self::Rank(rank) => rank.into(),
            Self::Tag(tag) => tag.into(),
            Self::Bytes(bytes) => bytes.cast_signed(),
        }
    }
}

/// One rank's description, with its numbers kept out of the text.
#[derive(Default)]
pub(crate) struct Form {
    pub(crate) rank: u32,
    pub(crate) text: String,
    slots: Vec<Slot>,
}

impl Form {
    pub(crate) fn new(rank: u32) -> Self {
        Self { rank, ..Self::default() }
    }

    pub(crate) fn say(&mut self, words: &str) -> &mut Self {
        self.text.extend(words.chars().filter(|&it| it != GAP));
        self
    }

    pub(crate) fn slot(&mut self, slot: Slot) -> &mut Self {
        self.text.push(GAP);
        self.slots.push(slot);
        self
    }
}

/// How a slot's value follows from the rank.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Formula {
    Constant(i64),
    /// The last rank's next one is the first.
    Plus(i64),
    Xor(i64),
}

fn formulas(form: &Form, slot: usize, size: u32) -> [Formula; 3] {
    let (value, rank, size) = (form.slots[slot].value(), i64::from(form.rank), i64::from(size));
    let wrapped = (value - rank + (size - 1) / 2).rem_euclid(size) - (size - 1) / 2;
    let distance = if matches!(form.slots[slot], Slot::Rank(_)) { wrapped } else { value - rank };
    [Formula::Constant(value), Formula::Plus(distance), Formula::Xor(value ^ rank)]
}

/// Ranks with one text.
pub(crate) struct Entry<'a> {
    pub(crate) forms: Vec<&'a Form>,
    size: u32,
}

impl<'a> Entry<'a> {
    /// Parts them by the formula that suits the most ranks, slot by slot.
    fn variants(&self) -> Vec<Vec<&'a Form>> {
        let mut keys = vec![Vec::new(); self.forms.len()];
        let slots =
            self.forms[0].slots.iter().enumerate().filter(|(_, slot)| !matches!(slot, Slot::Bytes(_)));
        for (slot, _) in slots {
            let mut counts: HashMap<Formula, usize> = HashMap::new();
            let all = self.forms.iter().map(|form| formulas(form, slot, self.size));
            all.clone().flatten().for_each(|formula| *counts.entry(formula).or_default() += 1);
            for (key, formulas) in keys.iter_mut().zip(all) {
                let common = formulas.into_iter().filter(|formula| counts[formula] >= FEWEST_FOR_FORMULA);
                key.push(common.min_by_key(|formula| Reverse(counts[formula])).unwrap_or(formulas[0]));
            }
        }
        let mut variants = gather(keys.into_iter().zip(self.forms.iter().copied()));
        variants.sort_by_key(|forms| Reverse(forms.len()));
        variants
    }

    fn fill(&self, slot: usize) -> String {
        let first = formulas(self.forms[0], slot, self.size);
        let holds =
            |&index: &usize| self.forms.iter().all(|it| formulas(it, slot, self.size)[index] == first[index]);
        let formula = match (0..first.len()).find(holds).map(|index| first[index]) {
            Some(Formula::Constant(value)) => Ok(value),
            Some(Formula::Plus(0)) => Err(Some("rank".to_owned())),
            Some(Formula::Plus(distance)) => Err(Some(format!("rank{distance:+}"))),
            Some(Formula::Xor(bits)) => Err(Some(format!("rank^{bits}"))),
            None => Err(None),
        };
        let values = self.forms.iter().map(|form| form.slots[slot].value());
        let range =
            || format!("{} to {}", values.clone().min().unwrap_or(0), values.clone().max().unwrap_or(0));
        match (self.forms[0].slots[slot], formula) {
            (Slot::Rank(_), Ok(rank)) => format!("rank {rank}"),
            (Slot::Rank(_), Err(Some(formula))) if formula == "rank" => "itself".to_owned(),
            (Slot::Rank(_), Err(formula)) => formula.unwrap_or_else(|| "various ranks".to_owned()),
            (Slot::Tag(_), Ok(tag)) => format!("tag {tag}"),
            (Slot::Tag(_), Err(Some(formula))) => format!("tag {formula}"),
            (Slot::Tag(_), Err(None)) => format!("tags {}", range()),
            (Slot::Bytes(_), Ok(1)) => "1 byte".to_owned(),
            (Slot::Bytes(_), Ok(bytes)) => format!("{bytes} bytes"),
            (Slot::Bytes(_), Err(_)) => format!("{} bytes", range()),
        }
    }

    pub(crate) fn text(&self) -> String {
        let mut parts = self.forms[0].text.split(GAP);
        let start = parts.next().unwrap_or_default().to_owned();
        parts.enumerate().fold(start, |text, (slot, part)| text + &self.fill(slot) + part)
    }
}

/// Groups values by their keys, in the order in which those first come.
fn gather<K: std::hash::Hash + Eq, V>(pairs: impl Iterator<Item = (K, V)>) -> Vec<Vec<V>> {
    let (mut places, mut groups) = (HashMap::new(), Vec::<Vec<V>>::new());
    for (key, value) in pairs {
        let place = *places.entry(key).or_insert(groups.len());
        groups.resize_with(groups.len().max(place + 1), Vec::new);
        groups[place].push(value);
    }
    groups
}

/// Folds the forms of all of a job's ranks. The `notable` ranks keep their exact numbers.
pub(crate) fn fold<'a>(forms: &'a [Form], notable: &[u32], roomy: bool) -> Vec<Entry<'a>> {
    let (size, mut entries) = (forms.len() as u32, Vec::new());
    for forms in gather(forms.iter().map(|form| (&form.text, form))) {
        let mut rest = Vec::new();
        for (index, forms) in (Entry { forms, size }).variants().into_iter().enumerate() {
            let is_exact =
                roomy || index + 1 < MOST_VARIANTS || forms.iter().any(|it| notable.contains(&it.rank));
            if is_exact { entries.push(Entry { forms, size }) } else { rest.extend(forms) }
        }
        rest.sort_by_key(|form| form.rank);
        entries.extend((!rest.is_empty()).then_some(Entry { forms: rest, size }));
    }
    entries
}
